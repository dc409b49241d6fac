import { range } from 'es-toolkit';
import { book, type ShippedRow } from '#shared/rules/chart.ts';
import { bodyChart, growthChart, magicChart } from './groups.ts';

/** Pulses in a combat turn. */
export const CT = 20;

const UP_TO = 'Up to';

export const fatigueChart = bodyChart({
  id: 'sicarius.fatigue',
  title: 'Fatigue',
  about:
    'By fatigue as a percentage of FAT: the penalty on every roll, and the percentage of FAT that an hour of rest takes away.',
  rowTitle: 'State',
  columns: [UP_TO, 'Penalty', 'Recovery'],
  max: 1000,
  open: true,
  orderedBy: UP_TO,
  rows: [
    ['Fresh', book(100), book(0), 60],
    ['Tired', 125, 10, 45],
    ['Weary', 150, 20, 30],
    ['Exhausted', 175, 35, 20],
    ['Spent', book(200), 50, 10],
  ],
});

export const paceChart = bodyChart({
  id: 'sicarius.pace',
  title: 'Pace',
  about: 'What each pace multiplies the cost in fatigue by, and its speed as a percentage of MR.',
  rowTitle: 'Pace',
  columns: ['Fatigue ×', 'Percent of MR'],
  min: 1,
  max: 1000,
  open: true,
  orderedBy: 'Percent of MR',
  rows: [
    ['Crawl', book(1), 5],
    ['Walk', 2, 15],
    ['Fast walk', book(4), 25],
    ['Jog', book(5), 45],
    ['Run', 7, 70],
    ['Dash', 10, 100],
  ],
});

export const loadChart = bodyChart({
  id: 'sicarius.load',
  title: 'Load',
  about:
    'By load as a percentage of CC: the fatigue of a CT spent moving or exerting, and the fastest pace.',
  rowTitle: 'Load',
  columns: [UP_TO, 'Moving', 'Exerting', 'Fastest'],
  types: { Fastest: { type: 'row', of: paceChart } },
  max: 1000,
  open: true,
  orderedBy: UP_TO,
  rows: [
    ['Unburdened', book(10), book(0), book(2), book('Dash')],
    ['Light', 25, 0, 3, 'Dash'],
    ['Laden', book(50), 1, 4, 'Run'],
    ['Heavy', book(75), 1, book(6), book('Jog')],
    ['Straining', 90, book(2), book(8), book('Fast walk')],
    ['At the limit', 100, 4, 12, 'Crawl'],
  ],
});

export const linkChart = magicChart({
  id: 'sicarius.link',
  title: 'Link',
  about: 'The Link that nearness gives, and what kinship adds to it.',
  rowTitle: 'Closeness',
  columns: ['Link'],
  max: 100,
  rows: [
    ['Held or worn', book(100)],
    ['In the same place', 50],
    ['In the same realm', 10],
    ['In another realm', 0],
    ['Brother or sister', book(25)],
    ['Parent or child', 25],
  ],
});

export const foundationChart = magicChart({
  id: 'sicarius.foundation',
  title: 'Foundation',
  about:
    'The points that each part adds to the foundation of a spell, the AP that it takes, and how often a spell may use it.',
  rowTitle: 'Part',
  columns: ['Class', 'Points', 'AP', 'Most'],
  types: { Class: { type: 'choice', options: ['Cerebral', 'Verbal', 'Action', 'Sacrifice'] } },
  max: 10_000,
  open: true,
  namedAt: [
    { subject: 'spell', path: ['foundation', '{}'] },
    { subject: 'item', path: ['webs', '*', 'foundation', '{}'] },
  ],
  rows: [
    ['C1 Image', book('Cerebral'), 5, 1, 3],
    ['C2 Ordered mind', book('Cerebral'), 20, 5, 2],
    ['C3 Altered mind', book('Cerebral'), 50, 30, 1],
    ['V1 Word', book('Verbal'), book(10), 1, 3],
    ['V2 Verse', book('Verbal'), book(25), book(5), 2],
    ['V3 Chant', book('Verbal'), 60, 40, 1],
    ['A1 Gesture', book('Action'), 10, 1, 3],
    ['A2 Movements', book('Action'), 25, 5, 2],
    ['A3 Rite', book('Action'), 60, 40, 1],
    ['S1 Common matter', book('Sacrifice'), 10, 1, 5],
    ['S2 Common living matter', book('Sacrifice'), book(20), book(1), 5],
    ['S3 Costly matter', book('Sacrifice'), book(25), book(1), 5],
    ['S4 Rare living matter', book('Sacrifice'), 40, 2, 3],
    ['S5 Animal', book('Sacrifice'), 60, 10, 2],
    ['S6 Rare creature', book('Sacrifice'), 100, 15, 1],
    ['S7 One of the same species', book('Sacrifice'), 150, 20, 1],
    ['S8 A chosen victim', book('Sacrifice'), 250, 30, 1],
  ],
});

export const anomalyChart = magicChart({
  id: 'sicarius.anomalies',
  title: 'Karm anomalies',
  about: 'Rolled on a d100 when Karm breaks through, with the d10s of LIF and POW that it costs.',
  rowTitle: 'Anomaly',
  columns: [UP_TO, 'What happens', 'LIF d10', 'POW d10'],
  types: { 'What happens': { type: 'text' } },
  max: 100,
  open: true,
  orderedBy: UP_TO,
  rows: [
    ['Oddity', 25, 'For an hour, shadows nearby fall toward the light.', 0, 0],
    ['Mark', 40, 'The caster bears a visible sign of the spell for a month.', 0, 0],
    ['Ebb', 55, 'Power runs out of the caster into the ground.', 0, 5],
    ['Scald', 70, 'The spell burns on its way out.', 4, 0],
    ['Echo', 80, 'The spell comes again, at a time and target of your choice.', 0, 2],
    ['Hollow', 88, 'The caster loses a memory that matters.', 0, 3],
    ['Backlash', 95, 'The realm strikes back with all its weight.', 8, 8],
    ['Dweller', 100, 'Something from the Void has noticed, and is on its way.', 0, 0],
  ],
});

export const mutateChart = magicChart({
  id: 'sicarius.mutate',
  title: 'Mutate',
  about: 'By skill level: the largest change, in percent, that a being can manage.',
  rowTitle: 'Reach',
  columns: [UP_TO, 'Percent'],
  max: 999,
  open: true,
  orderedBy: UP_TO,
  rows: [
    ['Hair, skin and nails', 10, 5],
    ['Another face', 25, 20],
    ['New limbs and organs', 45, 50],
    ['A beast of like build', 65, 80],
    ['Any living shape', 999, 100],
  ],
});

const SKILL_BANDS = [20, 40, 60, 80, 100, Infinity];
export const LAST_INCREASE_CHART = 5;

export function increaseRow(chartNumber: number, level: number): string {
  const top = SKILL_BANDS.find((band) => level <= band);
  return `Chart ${chartNumber}, SL ${top === Infinity ? 'over 100' : `to ${top}`}`;
}

function increases(chartNumber: number, band: number): ShippedRow {
  const best = (12 - 2 * band) * (1 - (chartNumber - 1) / 6);
  const gains = range(1, 11).map((face) => {
    const gain = Math.round((best * face) / 10);
    return chartNumber === 1 && SKILL_BANDS[band] === 60 && face === 6 ? book(gain) : gain;
  });
  return [increaseRow(chartNumber, SKILL_BANDS[band] ?? 0), ...gains];
}

export const increaseChart = growthChart({
  id: 'sicarius.increase',
  title: 'Skill increase',
  about:
    'The levels gained on each face of a d10. The background’s cost multiplier names the chart, up to 5.',
  rowTitle: 'Chart and level',
  columns: range(1, 11).map(String),
  max: 100,
  rows: range(1, LAST_INCREASE_CHART + 1).flatMap((chartNumber) =>
    SKILL_BANDS.map((_, band) => increases(chartNumber, band)),
  ),
});

export const techChart = growthChart({
  id: 'sicarius.tech',
  title: 'Tech Levels',
  about: 'The age of craft that a Tech Level stands for.',
  rowTitle: 'Age',
  columns: [UP_TO],
  max: 999,
  open: true,
  orderedBy: UP_TO,
  rows: [
    ['Stone', 9],
    ['Bronze', 19],
    ['Iron', 29],
    ['Sail and powder', 39],
    ['Steam', 49],
    ['Electricity', 59],
    ['Spaceflight', 79],
    ['Shaped life', 99],
    ['Beyond devices', 999],
  ],
});

export const playCharts = [
  fatigueChart,
  loadChart,
  paceChart,
  linkChart,
  foundationChart,
  anomalyChart,
  mutateChart,
  increaseChart,
  techChart,
];
