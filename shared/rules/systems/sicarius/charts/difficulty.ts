import type { Charts } from '#shared/rules/chart.ts';
import type { Term } from '#shared/rules/figure.ts';
import type { NamedNumber } from '#shared/rules/form/field.ts';
import { characterChart } from './groups.ts';

export const difficultyChart = characterChart({
  id: 'sicarius.difficulty',
  title: 'Difficulty',
  about: 'The words that are offered wherever a roll asks for a Difficulty Factor.',
  rowTitle: 'Task',
  columns: ['DF'],
  min: -1000,
  max: 1000,
  open: true,
  orderedBy: 'DF',
  rows: [
    ['Nearly impossible', -90],
    ['Daunting', -60],
    ['Very hard', -40],
    ['Hard', -20],
    ['Tricky', -10],
    ['Ordinary', 0],
    ['Easy', 20],
    ['Very easy', 40],
    ['Trivial', 60],
  ],
});

/** The easiest first. */
export function difficulties(charts: Charts): NamedNumber[] {
  return charts
    .rows(difficultyChart)
    .map((name) => ({ name, value: charts.cell(difficultyChart, name).value }))
    .reverse();
}

/** A DF in a breakdown, with the chart's word for it if there is one. */
export function difficultyTerm(DF: number, charts: Charts): Term {
  const word = difficulties(charts).find(({ value }) => value === DF)?.name;
  return word ? charts.term(`DF: ${word}`, difficultyChart, word) : { label: 'DF', value: DF };
}
