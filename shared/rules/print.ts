// A stat block on paper, where nothing can be clicked: boxes, tables and lines of text.
import { formatNumber } from '#shared/text/numbers.ts';
import { type Cell, isRowName, numberIn, type Section, type Stat } from './statBlock.ts';

export type { Cell };

export type PrintedValue = Pick<Stat, 'label' | 'value' | 'note'>;

export type PrintBlock = Pick<Section, 'title' | 'secret'> &
  (
    | { /** Boxes on a full sheet, one running line on a compact one. */ values: PrintedValue[] }
    | { columns: string[]; rows: Cell[][] }
    | { /** Plain text, not Markdown. */ text: string }
  );

/** A box has room for the abbreviation only, so the plain words go under it. */
function boxed({ label, short, value, note }: Stat): PrintedValue {
  if (!short) return { label, value, note };
  return { label: short, value, note: note ? `${label}, ${note}` : label };
}

export function onPaper(section: Section): PrintBlock[] {
  const { title, secret } = section;
  const head = { title, ...(secret && { secret }) };
  if ('text' in section) return [section];
  if ('values' in section) return [{ ...head, values: section.values.map(boxed) }];
  if ('chips' in section)
    return [{ ...head, text: section.chips.map(({ text }) => text).join(' · ') }];
  if ('paragraphs' in section)
    return section.paragraphs.map(({ name, text }) => ({ ...head, title: name, text }));
  if ('pools' in section) {
    const values = section.pools.map(({ label, left, full }) => ({
      label,
      value: `${formatNumber(left)} of ${formatNumber(numberIn(full))}`,
    }));
    return [{ ...head, values }];
  }
  const columns = section.columns.map((column) =>
    typeof column === 'string' ? column : (column.short ?? column.label),
  );
  const rows = section.rows.map((row) => row.map((cell) => (isRowName(cell) ? cell.name : cell)));
  return [{ ...head, columns, rows }];
}
