// A stat block on paper, where nothing can be clicked: boxes, tables and lines of text.
import { clamp } from 'es-toolkit';
import { formatAs, formatNumber } from '#shared/text/numbers.ts';
import { type Cell, isRowName, numberIn, type Section, type Stat } from './statBlock.ts';

export type { Cell };

export interface PrintedValue extends Pick<Stat, 'label' | 'value' | 'note'> {
  /** The plain words, when the label is an abbreviation. */
  words?: string;
  /** How full a pool is, from 0 to 1. */
  share?: number;
}

export type PrintBlock = Pick<Section, 'title' | 'secret'> &
  (
    | {
        values: PrintedValue[];
        /** Left out, a line each on a full sheet, and one running line on a compact one. */
        as?: 'scores' | 'pools';
      }
    | { columns: string[]; rows: Cell[][] }
    | {
        /** Plain text, not Markdown. */
        text: string;
        /** Only a paragraph has it: the title of its list over the first, and empty after that. */
        heading?: string;
      }
  );

export function cellText(cell: Cell | undefined): string {
  if (typeof cell === 'object') return formatAs(cell.value, cell.style);
  return typeof cell === 'number' ? formatNumber(cell) : (cell ?? '');
}

/** A running line has room for the abbreviation only. */
function shortened({ label, short, value, note }: Stat): PrintedValue {
  if (!short) return { label, value, note };
  return { label: short, words: label, value, note };
}

export function onPaper(section: Section): PrintBlock[] {
  const { title, secret } = section;
  const head = { title, ...(secret && { secret }) };
  if ('text' in section) return [section];
  if ('values' in section)
    return [
      { ...head, values: section.values.map(shortened), ...(section.scores && { as: 'scores' }) },
    ];
  if ('chips' in section)
    return [{ ...head, text: section.chips.map(({ text }) => text).join(' · ') }];
  if ('paragraphs' in section)
    return section.paragraphs.map(({ name, text }, place) => ({
      ...head,
      title: `${name}.`,
      text,
      heading: place === 0 ? title : '',
    }));
  if ('pools' in section) {
    const values = section.pools.map(({ label, left, full }) => ({
      label,
      value: `${formatNumber(left)} of ${formatNumber(numberIn(full))}`,
      share: clamp(left / (numberIn(full) || 1), 0, 1),
    }));
    return [{ ...head, values, as: 'pools' }];
  }
  const columns = section.columns.map((column) =>
    typeof column === 'string' ? column : (column.short ?? column.label),
  );
  const rows = section.rows.map((row) => row.map((cell) => (isRowName(cell) ? cell.name : cell)));
  return [{ ...head, columns, rows }];
}
