import type { Cell, PrintBlock } from '#shared/rules/print.ts';
import { formatAs } from '#shared/text/numbers.ts';
import type { Reader } from '#electron/core/reader/reader.ts';

/** Put around the marks in a name, so that they start no secret or link, and taken out afterwards. */
const SEPARATOR = '\uE002';

/** A figure loses its working, which may name a realm's level, and typed text loses its secrets. */
function knownBlock(block: PrintBlock, plain: (stored: string) => string): PrintBlock {
  const cell = (value: Cell): Cell => {
    if (typeof value === 'object')
      return value.style ? formatAs(value.value, value.style) : value.value;
    return typeof value === 'string' ? plain(value) : value;
  };
  const title = plain(block.title);
  if ('text' in block)
    return { title, text: plain(block.text), heading: block.heading && plain(block.heading) };
  if ('rows' in block)
    return { title, columns: block.columns, rows: block.rows.map((row) => row.map(cell)) };
  return {
    title,
    as: block.as,
    values: block.values.map(({ label, words, value, note, share }) => ({
      share,
      words: words && plain(words),
      label: plain(label),
      value: value === undefined ? value : cell(value),
      note: note && plain(note),
    })),
  };
}

/** An entry's name for a block, in a form that `blocksFor` will not take for Markdown. */
export function nameInBlock(reader: Reader, name: string): string {
  return reader.isGameMaster ? name : name.replace(/[%[\]<]/g, `${SEPARATOR}$&${SEPARATOR}`);
}

/** What a reader may see of the blocks that a rule system has made of a sheet. */
export function blocksFor(reader: Reader, blocks: PrintBlock[]): PrintBlock[] {
  if (reader.isGameMaster) return blocks;
  const plain = (stored: string): string => reader.plain(stored).replaceAll(SEPARATOR, '');
  return blocks.filter(({ secret }) => !secret).map((block) => knownBlock(block, plain));
}
