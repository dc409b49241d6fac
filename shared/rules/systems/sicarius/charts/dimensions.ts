// How far, how wide and how long a spell works.
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { book, type Chart, type ShippedRow } from '#shared/rules/chart.ts';
import { magicChart } from './groups.ts';

const MOST = 2_000_000_000;

/** Each row has its factor, and then what it comes to in a `unit`. */
function factorChart(
  id: string,
  title: string,
  unit: string,
  meaning: string,
  rows: ShippedRow[],
): Chart {
  return magicChart({
    id: `sicarius.${id}`,
    title: `Spell ${title.toLowerCase()}`,
    about: `What each ${title.toLowerCase()} adds to the Spell Dimension Multiplier.`,
    rowTitle: title,
    columns: ['Factor', unit],
    spelledOut: { [unit]: meaning },
    types: { [unit]: { type: 'number', min: 0, max: MOST } },
    max: 10_000,
    open: true,
    orderedBy: 'Factor',
    namedAt: [
      { subject: 'item', path: ['webs', '*', id] },
      { subject: 'spell', path: [id] },
    ],
    rows,
  });
}

const MILE = 5280;

/** Its Feet count for each point of the sorcerer's SP. */
export const RANGE_BY_SP = 'SP in feet';

export const rangeChart = factorChart(
  'range',
  'Range',
  'Feet',
  `How far it reaches in a fight. In “${RANGE_BY_SP}”, for each point of SP.`,
  [
    ['Touch', book(0), 5],
    ['5 feet', 1, 5],
    ['20 feet', 2, 20],
    [RANGE_BY_SP, book(3), book(1)],
    ['100 yards', 4, 300],
    ['1,000 yards', 5, 3000],
    ['1 mile', 6, MILE],
    ['10 miles', 7, 10 * MILE],
    ['100 miles', book(8), book(100 * MILE)],
    ['1,000 miles', 12, 1000 * MILE],
    ['The whole realm', 20, MOST],
  ],
);

export const areaChart = factorChart(
  'area',
  'Area',
  'Feet',
  'How far across it is on a map; 0 for one target.',
  [
    ['Self or one being', book(1), 0],
    ['3 feet', 2, 3],
    ['5 feet', 3, 5],
    ['10 feet', 4, 10],
    ['15 feet', 5, 15],
    ['20 feet', book(6), book(20)],
    ['50 feet', 10, 50],
    ['100 feet', 20, 100],
    ['100 yards', 50, 300],
    ['1 mile', 250, MILE],
  ],
);

export const durationChart = factorChart(
  'duration',
  'Duration',
  'Seconds',
  'How long it lasts. A permanent spell never ends, whatever this says.',
  [
    ['Instant', book(0), 0],
    ['1 minute', 1, 60],
    ['10 minutes', 2, 600],
    ['1 hour', book(3), HOUR],
    ['6 hours', 5, 6 * HOUR],
    ['1 day', 10, DAY],
    ['1 week', 25, 7 * DAY],
    ['1 month', 60, 30 * DAY],
    ['1 year', 200, 365 * DAY],
    ['Permanent', book(1000), 0],
  ],
);

export const dimensionCharts = [rangeChart, areaChart, durationChart];
