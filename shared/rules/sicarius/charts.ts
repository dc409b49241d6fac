import { book, type Cell, type Chart, chartRows } from '../chart.ts';
import { PRIMARY_NAMES, PRIMARY_STATS, STAT_NAMES } from './stats.ts';

export const HUMAN = 'Human';

const humanCells: Cell[] = [...PRIMARY_STATS.map(() => 100), 40, 70, 10, 2, 5].map(book);

export const speciesChart: Chart = {
  id: 'sicarius.species',
  title: 'Species',
  about:
    'The highest value of each stat, the range of Mass, the stride and the development ' +
    'multipliers. A stat is rolled as 3d100/3 and scaled to its highest value.',
  rowTitle: 'Species',
  spelledOut: {
    ...STAT_NAMES,
    'LD ×': 'LIF for each point of Life Development',
    'PD ×': 'POW for each point of Power Development',
  },
  columns: [...PRIMARY_STATS, 'Least MAS', 'Most MAS', 'Stride', 'LD ×', 'PD ×'],
  min: 1,
  max: 9999,
  feeds: 'roster',
  rows: chartRows([
    [HUMAN, ...humanCells],
    ['Cairnfolk', 140, 150, 70, 80, 90, 130, 80, 80, 80, 75, 110, 8, 3, 3],
    ['Fenling', 70, 80, 130, 125, 100, 80, 100, 100, 130, 25, 40, 9, 1, 5],
    ['Veilborn', 75, 75, 105, 100, 115, 100, 145, 120, 100, 35, 60, 10, 1, 7],
  ]),
};

export const COMBAT_SLOTS = ['Combat 1', 'Combat 2', 'Combat 3'];
const PLAIN_PRIMARIES = ['DEF', 'ACA', 'STE', 'ARB', 'SOC', 'CON', 'SEN', 'OCC'];
export const COMPONENT_SLOTS = ['MA 1', 'MA 2', 'MA 3', 'MA rest'];

export const backgroundChart: Chart = {
  id: 'sicarius.backgrounds',
  title: 'Background costs',
  about:
    'What a skill level costs, as a multiplier. Each character places the three Combat numbers on ' +
    'MEL, MIS and THR, and the first three Magna Artium (MA) numbers on components of their choice.',
  rowTitle: 'Background',
  spelledOut: { ...PRIMARY_NAMES, LD: 'Life Development', PD: 'Power Development' },
  columns: [...COMBAT_SLOTS, ...PLAIN_PRIMARIES, ...COMPONENT_SLOTS, 'LD', 'PD'],
  min: 1,
  max: 9,
  rows: chartRows([
    ['Weapon Master', book(1), 1, 1, 1, 4, 3, 2, 4, 3, 3, book(5), 5, 5, 5, 5, 2, 5],
    ['Warrior', 1, 1, 2, 1, 3, 3, 2, 3, 2, 3, 5, 5, 5, 5, 5, book(1), 5],
    ['Knight', book(1), book(2), book(1), 1, 2, 4, 3, 1, 2, 3, 5, 5, 5, 5, 5, 2, 4],
    ['Assassin', 1, 2, 2, 2, 3, 1, 2, 3, 2, 2, 4, 5, 5, 5, 5, 3, 4],
    ['Rogue', 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 4, 4, 5, 5, 5, 3, 4],
    ['Thug', 1, 2, 3, 2, 5, 2, 3, 3, 3, 3, 5, 5, 5, 5, 5, 1, 5],
    ['Thief', 2, 2, 3, 2, 3, 1, 1, 2, 1, 2, 4, 5, 5, 5, 5, 3, 4],
    ['Ranger', 1, 2, 2, 2, 2, 2, 2, 3, 2, 1, 3, 4, 4, 5, 5, 2, 3],
    ['Paladin', 1, 2, 3, 1, 3, 5, 3, 2, 3, 3, 3, 3, 4, 5, 5, 2, 3],
    ['Neferia', 1, 2, 3, 2, 3, 3, 3, 4, 3, 2, 2, 2, 3, 4, 5, 2, 3],
    ['Priest', 3, 4, 4, 3, 1, 4, 4, 1, 3, 2, 2, 1, 2, 2, 3, 4, 1],
    ['Warrior-Priest', 2, 3, 3, 2, 2, 4, 3, 2, 3, 3, 2, 2, 3, 3, 4, 3, 2],
    ['Sorcerer', 4, 4, 5, 4, 1, 3, 4, 3, 3, 2, 1, 1, 1, 1, 2, 5, 1],
    ['Magi', 2, 3, 3, 2, 2, 3, 3, 3, 3, 2, 2, 2, 2, 3, 3, 3, 2],
  ]),
};

function factorChart(id: string, title: string, rows: [string, number | Cell][]): Chart {
  return {
    id: `sicarius.${id}`,
    title: `Spell ${title.toLowerCase()}`,
    about: `What each ${title.toLowerCase()} adds to the Spell Dimension Multiplier.`,
    rowTitle: title,
    columns: ['Factor'],
    min: 0,
    max: 10_000,
    feeds: 'items',
    rows: chartRows(rows),
  };
}

export const rangeChart = factorChart('range', 'Range', [
  ['Touch', book(0)],
  ['5 feet', 1],
  ['20 feet', 2],
  ['SP in feet', book(3)],
  ['100 yards', 4],
  ['1,000 yards', 5],
  ['1 mile', 6],
  ['10 miles', 7],
  ['100 miles', book(8)],
  ['1,000 miles', 12],
  ['The whole realm', 20],
]);

export const areaChart = factorChart('area', 'Area', [
  ['Self or one being', book(1)],
  ['3 feet', 2],
  ['5 feet', 3],
  ['10 feet', 4],
  ['15 feet', 5],
  ['20 feet', book(6)],
  ['50 feet', 10],
  ['100 feet', 20],
  ['100 yards', 50],
  ['1 mile', 250],
]);

export const durationChart = factorChart('duration', 'Duration', [
  ['Instant', book(0)],
  ['1 minute', 1],
  ['10 minutes', 2],
  ['1 hour', book(3)],
  ['6 hours', 5],
  ['1 day', 10],
  ['1 week', 25],
  ['1 month', 60],
  ['1 year', 200],
  ['Permanent', book(1000)],
]);

export const sicariusCharts = [backgroundChart, speciesChart, rangeChart, areaChart, durationChart];
