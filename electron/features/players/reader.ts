import type { Visibility } from '#shared/model/entry.ts';
import type { Kind } from '#shared/model/kinds.ts';
import type { Cell, PrintBlock } from '#shared/rules/print.ts';
import type { Store } from '#electron/core/file/store.ts';
import { withLinkNames } from '#electron/core/entries/linkNames.ts';
import type { Reader } from '#electron/features/print/reader.ts';
import { isKnown, knownMarkdown, knownStaticText } from './known.ts';
import { PLAYERS } from '#electron/features/maps/players.ts';

/** Parts the characters of a name while the text around it is searched for secrets and links. */
const SEPARATOR = '\uE002';

/** Players know the numbers of their own characters and of the spells that they know of. */
export function numbersVisibility(
  store: Store,
  { id, kind }: { id: number; kind: Kind },
): Visibility {
  return (
    store.value<Visibility>('SELECT visibility FROM known_numbers WHERE entry_id = ?', id) ??
    (kind === 'pc' || kind === 'spell' ? 'players' : 'hidden')
  );
}

/** A figure loses its working, which may name a realm's level, and typed text loses its secrets. */
function knownBlock(block: PrintBlock, plain: (stored: string) => string): PrintBlock {
  const cell = (value: Cell): Cell => {
    if (typeof value === 'object') return value.value;
    return typeof value === 'string' ? plain(value) : value;
  };
  const title = plain(block.title);
  if ('text' in block) return { title, text: plain(block.text) };
  if ('rows' in block)
    return { title, columns: block.columns, rows: block.rows.map((row) => row.map(cell)) };
  return {
    title,
    values: block.values.map(({ label, value, note }) => ({
      label: plain(label),
      value: value === undefined ? value : cell(value),
      note: note && plain(note),
    })),
  };
}

export function playerReader(store: Store): Reader {
  const plain = (stored: string): string => withLinkNames(store, knownMarkdown(store, stored));
  const inBlock = (stored: string): string => plain(stored).replaceAll(SEPARATOR, '');
  return {
    store,
    seesSecrets: false,
    knows: isKnown,
    sees: ['players'],
    sight: PLAYERS,
    knowsNumbers: (entry) => numbersVisibility(store, entry) === 'players',
    text: (stored) => knownStaticText(store, stored),
    plain,
    nameInBlock: (name) => name.replace(/[%[\]<]/g, `${SEPARATOR}$&${SEPARATOR}`),
    blocks: (blocks) =>
      blocks.filter(({ secret }) => !secret).map((block) => knownBlock(block, inBlock)),
  };
}
