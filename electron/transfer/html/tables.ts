import { clamp } from 'es-toolkit';
import type TurndownService from 'turndown';

/** In rows or columns. Cells further right than this are also taken to be one row high. */
const MAX_SPAN = 100;

const spanOf = (cell: Element, name: 'colspan' | 'rowspan'): number =>
  clamp(Math.trunc(Number(cell.getAttribute(name))) || 1, 1, MAX_SPAN);

/** Given a table's cells in order, says how many columns before each belong to a cell of a row above. */
function gapCounter(): (cell: Element) => number {
  const groups = new WeakMap<object, { row: unknown; column: number; rowsLeft: number[] }>();
  return (cell) => {
    const row = cell.parentElement;
    const group = row?.parentElement ?? cell;
    const grid = groups.get(group) ?? { row, column: 0, rowsLeft: Array<number>(MAX_SPAN).fill(0) };
    groups.set(group, grid);
    if (grid.row !== row)
      Object.assign(grid, { row, column: 0, rowsLeft: grid.rowsLeft.map((left) => left - 1) });
    const start = grid.column;
    while ((grid.rowsLeft[grid.column] ?? 0) > 0) grid.column++;
    const gap = grid.column - start;
    const end = grid.column + spanOf(cell, 'colspan');
    grid.rowsLeft.fill(spanOf(cell, 'rowspan'), grid.column, end);
    grid.column = end;
    return gap;
  };
}

/** A Markdown table has one line a row, and always a header. */
export function addTables(service: TurndownService): void {
  const gapBefore = gapCounter();
  service.addRule('cell', {
    filter: ['td', 'th'],
    replacement: (content, cell) =>
      ' |'.repeat(gapBefore(cell)) +
      ` ${content
        .trim()
        .replace(/\s*\n\s*/g, ' ')
        .replace(/(?<!\\)\|/g, '\\|')} |` +
      ' |'.repeat(spanOf(cell, 'colspan') - 1),
  });
  service.addRule('row', {
    filter: 'tr',
    replacement: (content) => `\n|${content.replaceAll('\n', '')}\n`,
  });
  service.addRule('table', {
    filter: 'table',
    replacement(content) {
      const { rows = [], caption = [] } = Object.groupBy(
        content.split('\n').filter(Boolean),
        (line) => (line.startsWith('|') ? 'rows' : 'caption'),
      );
      const widthOf = (row: string): number => row.split(/(?<!\\)\|/).length - 2;
      const width = rows.reduce((most, row) => Math.max(most, widthOf(row)), 1);
      const [header = '|', ...others] = rows;
      const head = [header + ' |'.repeat(width - widthOf(header)), `|${' --- |'.repeat(width)}`];
      return `\n\n${caption.join('\n')}\n\n${[...head, ...others].join('\n')}\n\n`;
    },
  });
}
