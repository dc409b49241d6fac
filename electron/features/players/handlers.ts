import { takeWhile } from 'es-toolkit';
import type { playerCommands, PlayerRef } from '#shared/features/players/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import { queryWords } from '#shared/text/fold.ts';
import { bodyOf, fieldsOf, holdersOf, requireRow } from '#electron/core/entries/read.ts';
import { readPicture } from '#electron/core/file/pictures.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { HandlersOf } from '#electron/core/handler.ts';
import { MAX_LINKED_NAMES, prefixTerm, typedOrLinked } from '#electron/features/search/search.ts';
import { isKnown, knownFields, knownRef, knownText, requireKnown } from './known.ts';

const MAX_CONTENTS = 200;

/** Only revealed entries are in this index, and without their aliases. */
const knownByName = (store: Store, term: string): number[] =>
  store.values('SELECT rowid FROM search_known(?) LIMIT ?', `name: ${term}`, MAX_LINKED_NAMES);

export const playerHandlers: HandlersOf<typeof playerCommands> = {
  'players.search'({ store }, { text, offset, limit }) {
    const terms = queryWords(text)
      .map(prefixTerm)
      .map((term) => typedOrLinked(term, knownByName(store, term)))
      .join(' AND ');
    const matching = terms ? 'AND e.id IN (SELECT rowid FROM search_known(@terms))' : '';
    const namesFirst = terms
      ? "e.id NOT IN (SELECT rowid FROM search_known('name: (' || @terms || ')')),"
      : '';
    const from = `entries e WHERE ${isKnown('e')} ${matching}`;
    return {
      total: store.count(from, { terms }),
      entries: store.rows(
        `SELECT id, kind, name FROM ${from} ORDER BY ${namesFirst} sort_key(name), id LIMIT @limit OFFSET @offset`,
        { terms, limit, offset },
      ),
    };
  },

  'players.entry'({ store }, { id }) {
    const entry = requireKnown(store, id);
    const row = requireRow(store, id);
    const holders = holdersOf(store, row).map((holder) => knownRef(store, holder.id));
    return {
      ...entry,
      picture: row.picture,
      // Someone in a hidden place has hidden whereabouts.
      path: takeWhile(holders, Boolean) as PlayerRef[],
      fields: knownFields(fieldsOf(store, id)).map(({ name, value }) => ({
        name,
        value: knownText(store, value),
      })),
      body: knownText(store, bodyOf(store, id)),
      contents: store.rows(
        `SELECT id, kind, name FROM entries e WHERE place_id = ? AND ${isKnown('e')} ORDER BY sort_key(name) LIMIT ?`,
        id,
        MAX_CONTENTS,
      ),
    };
  },

  'players.picture'({ store }, { entryId, hash }) {
    const picture =
      requireRow(store, requireKnown(store, entryId).id).picture === hash &&
      readPicture(store, hash);
    if (!picture) throw new Refusal('Players know of no such picture.');
    return picture;
  },
};
