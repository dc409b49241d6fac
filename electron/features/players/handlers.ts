import type { PicturedRef, playerCommands } from '#shared/features/players/commands.ts';
import { queryWords } from '#shared/text/fold.ts';
import { KIND_IDS } from '#shared/model/kinds.ts';
import type { PlayerRef } from '#shared/model/reader.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { HandlersOf } from '#electron/core/handler.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { compactSheets, levelAround } from '#electron/features/print/index.ts';
import { MAX_LINKED_NAMES, prefixTerm, typedOrLinked } from '#electron/features/search/index.ts';

const MAX_CONTENTS = 200;

/** Only revealed entries are in this index, and without their aliases. */
const knownByName = (store: Store, term: string): number[] =>
  store.values('SELECT rowid FROM search_known(?) LIMIT ?', `name: ${term}`, MAX_LINKED_NAMES);

const withPicture = (reader: Reader, entry: PlayerRef): PicturedRef => ({
  ...entry,
  picture: reader.shownPicture(requireRow(reader.store, entry.id).picture),
});

export const playerHandlers: HandlersOf<typeof playerCommands> = {
  'players.search'({ store, reader }, { text, offset, limit }) {
    const terms = queryWords(text)
      .map(prefixTerm)
      .map((term) => typedOrLinked(term, knownByName(store, term)))
      .join(' AND ');
    const matching = terms ? 'AND e.id IN (SELECT rowid FROM search_known(@terms))' : '';
    const namesFirst = terms
      ? "e.id NOT IN (SELECT rowid FROM search_known('name: (' || @terms || ')')),"
      : '';
    const from = `entries e WHERE ${reader.knowsSql('e')} ${matching}`;
    return {
      total: store.count(from, { terms }),
      entries: store
        .rows<PlayerRef>(
          `SELECT id, kind, name FROM ${from} ORDER BY ${namesFirst} sort_key(name), id LIMIT @limit OFFSET @offset`,
          { terms, limit, offset },
        )
        .map((entry) => withPicture(reader, entry)),
    };
  },

  'players.entry'({ store, reader }, { id }) {
    const entry = reader.require(id);
    const row = requireRow(store, id);
    return {
      ...entry,
      picture: reader.shownPicture(row.picture),
      path: reader.holders(row).map((holder) => reader.require(holder.id)),
      fields: reader.fields(id, (value) => reader.text(value, id)),
      body: reader.text(reader.body(id), id),
      level: levelAround(reader, row),
      sheets: compactSheets(reader, row),
      contents: reader
        .contents(id, KIND_IDS, MAX_CONTENTS)
        .map((held) => withPicture(reader, held)),
    };
  },
};
