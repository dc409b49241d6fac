import { expect, test } from 'vitest';
import { allSystems } from '../loadedSystems.ts';
import '#shared/rules/systems/testing.ts';

const line = (cells) => `| ${cells.join(' | ')} |`;

function shown({ value, source }) {
  const text = String(value).replaceAll('|', '\\|').replaceAll('*', '×');
  return source === 'book' && text ? `**${text}**` : text;
}

/** A chart in parts gets a table for each, unless it has few columns. */
function tables(chart) {
  const parts =
    chart.columns.length > 8 && chart.parts ? Object.values(chart.parts) : [chart.columns];
  return parts.map((columns) =>
    [
      line([chart.rowTitle, ...columns]),
      line([chart.rowTitle, ...columns].map(() => '---')),
      ...[...chart.rows].map(([name, cells]) =>
        line([name, ...columns.map((column) => shown(cells[chart.columns.indexOf(column)]))]),
      ),
    ].join('\n'),
  );
}

const hasHouseCells = ({ rows }) =>
  [...rows.values()].flat().some(({ source }) => source === 'house');

test('docs/manual/house-charts.md lists every house cell', async () => {
  const sections = allSystems().flatMap(({ name, charts }) => {
    const listed = charts.filter(hasHouseCells);
    const each = listed.flatMap((chart) => [`### ${chart.title}`, chart.about, ...tables(chart)]);
    return listed.length > 0 ? [`## ${name}`, ...each] : [];
  });
  const page = [
    '# House charts',
    'Every shipped chart that has house values. **Bold** cells are the rulebook’s, and the others are\n' +
      'our defaults. [House rules](house-rules.md) says how to change them.',
    'This page is made from the charts by `npx vitest run listing -u`, and a test keeps it true.',
    ...sections,
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot(
    '../../../docs/manual/house-charts.md',
  );
});
