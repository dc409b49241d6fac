import { book, type Charts } from '#shared/rules/chart.ts';
import { fightingChart } from './groups.ts';

export const rulingChart = fightingChart({
  id: 'sicarius.fighting',
  title: 'Other rules of a fight',
  about:
    'With “Margins subtract” at 1, a defence takes its margin off a weapon’s, as it does off a grapple’s. ' +
    'At 0, any successful defence stops a weapon.',
  rowTitle: 'Rule',
  columns: ['Value'],
  min: -200,
  max: 200,
  rows: [
    ['Margins subtract', book(0)],
    ['Grievous from % of LIF', 50],
    ['DF on the ground', -30],
    ['Link to someone in sight', 70],
    ['QM of PSI Assault', book(-10)],
    ['QM of Mind Grapple', book(-20)],
    ['QM of a personal Web', book(10)],
  ],
});

export const marginsSubtract = (charts: Charts): boolean =>
  charts.cell(rulingChart, 'Margins subtract').value > 0;
