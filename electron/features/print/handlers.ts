import { MAX_PRINTED, type printCommands } from '#shared/features/print/commands.ts';
import { type DocumentId, DOCUMENTS } from '#shared/features/print/documents.ts';
import { VISIBILITY_VERBS } from '#shared/model/entry.ts';
import { Refusal } from '#shared/refusal.ts';
import { findRow, holdersOf, requireRow, toRef } from '#electron/core/entries/read.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import { done, type HandlersOf } from '#electron/core/handler.ts';
import { partyPlace, currentSession } from '#electron/features/play/index.ts';
import { knownNumbersTable } from '#electron/core/tables.ts';
import { Reader } from '#electron/core/reader/reader.ts';
import { makeDocument } from './document.ts';
import { withheldFromPlayers } from './withheld.ts';

/** Among the ids that `from` selects, those that the document is about. */
function fitting(store: Store, document: DocumentId, from: string, id = 0): number[] {
  const { kinds, single } = DOCUMENTS[document];
  return store.values(
    `SELECT id FROM entries WHERE id IN (${from}) AND +kind IN ${LISTED} AND trashed_at IS NULL
     ORDER BY sort_key(name) LIMIT @limit`,
    JSON.stringify(kinds),
    { id, limit: single ? 1 : MAX_PRINTED + 1 },
  );
}

const CAST = 'SELECT member_id FROM cast_members WHERE entry_id = @id';
const BROUGHT = `${CAST} UNION SELECT id FROM entries WHERE place_id = @id
  UNION SELECT entry_id FROM relations WHERE other_id = @id AND type = 'member'
  UNION SELECT source_id FROM combatants WHERE entry_id = @id`;
const PARTY = "SELECT id FROM entries WHERE kind = 'pc' AND trashed_at IS NULL";

/** The entries that a document starts with when none has been chosen. */
function likely(store: Store, document: DocumentId): number[] {
  const sessionId = currentSession(store)?.id;
  if (document === 'sheets') return fitting(store, document, PARTY);
  if (document === 'blocks' || document === 'maps')
    return fitting(store, document, CAST, sessionId);
  if (document === 'cards')
    return fitting(store, document, `SELECT id FROM entries WHERE place_id IN (${PARTY})`);
  if (document === 'packet') return sessionId ? [sessionId] : [];
  if (document === 'board')
    return fitting(store, document, "SELECT id FROM entries WHERE kind = 'board'");
  const place = findRow(store, partyPlace(store) ?? 0);
  return place ? [(holdersOf(store, place).at(-1) ?? place).id] : [];
}

export const printHandlers: HandlersOf<typeof printCommands> = {
  'print.gather'({ store }, { document, id }) {
    if (id === undefined) return likely(store, document).slice(0, MAX_PRINTED);
    const { name, kind } = requireRow(store, id);
    const { kinds, title } = DOCUMENTS[document];
    const ids = kinds.includes(kind) ? [id] : fitting(store, document, BROUGHT, id);
    if (ids.length === 0)
      throw new Refusal(`${name} has nothing to add to the ${title.toLowerCase()}.`);
    if (ids.length > MAX_PRINTED)
      throw new Refusal(
        `${name} would add more than the ${MAX_PRINTED} entries that a document holds.`,
      );
    return ids;
  },

  'print.subjects': ({ store }, { ids }) =>
    ids
      .flatMap((id) => findRow(store, id) ?? [])
      .map((row) => ({
        ...toRef(row),
        visibility: row.visibility,
        numbers: new Reader(store, 'players').knowsNumbers(row) ? 'players' : 'hidden',
      })),

  'print.withheld': ({ store, reader }, { id }) =>
    withheldFromPlayers(reader, requireRow(store, id)),

  'print.revealNumbers'({ store }, { id, visibility }) {
    const { name } = requireRow(store, id);
    store.upsert(knownNumbersTable, { entry_id: id, visibility });
    return done(`${VISIBILITY_VERBS[visibility]} the numbers of ${name}`);
  },

  'print.document': makeDocument,
  'players.document': makeDocument,
};
