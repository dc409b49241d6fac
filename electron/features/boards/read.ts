import type { Arrow, Board, Card } from '#shared/features/boards/commands.ts';
import { withContents } from '#shared/features/boards/geometry.ts';
import { findLinks, findPictures } from '#shared/markdown/links.ts';
import { withoutSecrets } from '#shared/markdown/secrets.ts';
import { withLinkNames } from '#electron/core/entries/linkNames.ts';
import { type EntryRow, findRef, requireKind } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { RowOf } from '#electron/core/file/table.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { arrowsTable, cardsTable } from './tables.ts';

const MAX_TITLE = 80;

export const requireBoard = (store: Store, id: number): EntryRow => requireKind(store, id, 'board');

/** The first line of a text that its reader may read, without its marks. */
function titleOf(store: Store, markdown: string): string {
  const line = /\S.*/.exec(markdown)?.[0] ?? '';
  return withLinkNames(store, line)
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, (_, words: string) => words || 'Picture')
    .replace(/^(?:[#>-]+ +)+|\[!\w+\][+-]?|[*`]|==|%%/g, '')
    .trim()
    .slice(0, MAX_TITLE);
}

/** Players get no card or arrow whose words are all secret. */
const isAllSecret = (stored: string, open: string): boolean =>
  stored.trim() !== '' && open.trim() === '';

function readCard(reader: Reader, row: RowOf<typeof cardsTable>): Card | undefined {
  const { id, type, x, y, width, height, color } = row;
  const [link] = type === 'file' ? findLinks(row.text) : [];
  const known = reader.ref(link?.id ?? null);
  const target = (known && reader.isGameMaster ? findRef(reader.store, known.id) : known) ?? null;
  const text = reader.markdown(row.text, row.entry_id);
  if (!reader.isGameMaster) {
    // Even the place of a hidden entry's card would give something away.
    const isUnknown = type === 'file' && !target && findPictures(text).length === 0;
    if (isUnknown || isAllSecret(row.text, text)) return undefined;
  }
  const title = target?.name ?? titleOf(reader.store, text);
  return { id, type, x, y, width, height, color, title, text, target };
}

/** An arrow shows only while both of its cards do. */
export function readBoard(reader: Reader, id: number): Board {
  const { store } = reader;
  requireBoard(store, id);
  const cards = new Map<string, Card>();
  const rows = store.all(cardsTable, { entry_id: id });
  for (const row of rows) {
    const card = readCard(reader, row);
    if (card) cards.set(row.key, card);
  }
  // A secret group hides all that lies in it.
  for (const { key } of withContents(rows, (row) => !cards.has(row.key))) cards.delete(key);
  const arrows = store.all(arrowsTable, { entry_id: id }).flatMap((row): Arrow[] => {
    const [from, to] = [cards.get(row.from_key), cards.get(row.to_key)];
    const label = reader.markdown(row.label);
    if (!from || !to || isAllSecret(row.label, label)) return [];
    return [
      {
        id: row.id,
        from: from.id,
        to: to.id,
        fromSide: row.from_side,
        toSide: row.to_side,
        fromHead: row.from_head === 1,
        toHead: row.to_head === 1,
        color: row.color,
        label,
        title: titleOf(store, label),
        isSecret: isAllSecret(label, withoutSecrets(label)),
      },
    ];
  });
  return { cards: [...cards.values()], arrows };
}
