import type TurndownService from 'turndown';

/** A Markdown table has one line a row, and always a header. */
export function addTables(service: TurndownService): void {
  service.addRule('cell', {
    filter: ['td', 'th'],
    replacement: (content, cell) =>
      ` ${content
        .trim()
        .replace(/\s*\n\s*/g, ' ')
        .replace(/(?<!\\)\|/g, '\\|')} |` +
      ' |'.repeat(Math.min(Math.max(Number(cell.getAttribute('colspan')) || 1, 1), 100) - 1),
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
