import { book, type Chart, chartRows, type ShippedRow } from '#shared/rules/chart.ts';

const MODIFIERS = [-30, -20, -10, -5, 0, 5, 5, 10, 10, 15, 20, 20, 25, 25, 30, 35, 35, 40, 40, 45];

export const characteristicChart: Chart = {
  id: 'anima.characteristics',
  title: 'Characteristics',
  about: 'The modifier and base Life Points of each score. Correct them from your core book.',
  rowTitle: 'Score',
  columns: ['Modifier', 'Base LP'],
  min: -999,
  max: 999,
  feeds: 'roster',
  rows: chartRows(
    MODIFIERS.map((modifier, index) => [
      String(index + 1),
      modifier,
      Math.max(5, 20 + 10 * (index + 1) + modifier),
    ]),
  ),
};

/** A row whose every cell is the book's. */
export const printed = ([name, ...cells]: [string, ...(string | number)[]]): ShippedRow => [
  name,
  ...cells.map(book),
];

export const powerChart: Chart = {
  id: 'anima.powers',
  title: 'Library of powers',
  about: 'What the artifact workshop offers. An artifact keeps its own copy of each power.',
  rowTitle: 'Power',
  columns: ['PP', 'Level'],
  spelledOut: { PP: 'Power points' },
  types: { Level: { type: 'number', min: 1, max: 5 } },
  min: 0,
  max: 1_000_000,
  open: true,
  rows: chartRows([
    printed(['Damage Barrier 60', 40, 2]),
    printed(['Critical +30', 80, 2]),
    printed(['Attack +15', 20, 3]),
    printed(['Summoning +30', 20, 3]),
    printed(['Intellectual abilities +50', 40, 4]),
    printed(['Indestructible', 50, 4]),
    printed(['Armour quality +25', 50, 5]),
  ]),
};

export const USUAL_MATERIAL = 'Steel';

export const materialChart: Chart = {
  id: 'anima.materials',
  title: 'Forging materials',
  about:
    'What a material adds to forging, the best quality that it takes, and how hard it is to prepare.',
  rowTitle: 'Material',
  columns: ['Modifier', 'Top quality', 'Preparation DC'],
  types: {
    'Top quality': { type: 'choice', options: ['-5', '0', '5', '10', '15', '20', '25'] },
    'Preparation DC': { type: 'number', min: 0, max: 999 },
  },
  min: -999,
  max: 999,
  open: true,
  namedAt: [
    { subject: 'item', path: ['forging', 'material'] },
    { subject: 'item', path: ['mecha', 'material'] },
  ],
  rows: chartRows([
    [USUAL_MATERIAL, 0, '10', book(80)],
    ['Iron', 0, '5', book(80)],
    ['Bronze', book(-20), '0', book(80)],
    ['Black steel', -20, '15', book(120)],
    ['White steel', -20, '15', book(120)],
    ['Elektra', -40, '20', book(140)],
    ['Wood', 0, '0', book(20)],
    ['Stone', 0, '0', book(20)],
    ['Bone', 0, '0', book(20)],
    ['Leather', 0, '5', book(40)],
    ['Ironwood', book(10), book('5'), book(20)],
    ['Apollonian leather', book(10), book('10'), 40],
    ['Triffidika', book(-10), book('5'), 40],
    ['Silver Sand', book(-60), book('5'), book(240)],
    ['Shadow Lord skin', book(-80), book('15'), book(120)],
    ['Spider silk', book(-100), book('5'), book(180)],
    ['Dragon hide (age 1)', book(-40), book('10'), book(120)],
    ['Dragon hide (age 2)', book(-60), book('15'), book(120)],
    ['Dragon hide (age 3)', book(-80), book('20'), book(120)],
    ['Dragon hide (age 4)', book(-100), book('25'), book(120)],
  ]),
};
