import { expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { completionsAt } from './completion.ts';
import { deedsOf } from './deeds.ts';
import { parseDefinition } from './definition.ts';
import { idFrom } from './newIds.ts';
import { Rulebook } from './rulebook.ts';
import { ownSheet } from './sheetData.ts';
import { STARTERS } from './starters/index.ts';
import { systemOf } from './testing.ts';
import { tryDeed } from './trial.ts';

const system = systemOf(
  {
    swim: '0',
    grit: 2,
    air: { type: 'pool', label: 'Breath', maximum: 'grit' },
    gear: { type: 'list', columns: [{ id: 'grams', label: 'Grams', type: 'number' }] },
  },
  { rolls: [{ id: 'dive', label: 'Dive', outcomes: [{ label: 'Back' }] }] },
);
const FORMULA = ['sheets', 0, 'sections', 0, 'fields', 0, 'formula'];
const ROLL = ['sheets', 0, 'rolls', 0];

test.each([
  [FORMULA, '1 + gr', ['grit']],
  [FORMULA, 'sum(gear.', ['grams']],
  [FORMULA, 'maximum.', ['air']],
  [FORMULA, 'Brea', ['air']],
  [FORMULA, 'flo', ['floor(']],
  [FORMULA, 'grit', []],
  [FORMULA, '"gr', []],
  [FORMULA, 'tot', []],
  [[...ROLL, 'outcomes', 0, 'when'], 'tot', ['total']],
  [[...ROLL, 'dice'], '1d6 + gr', []],
  [[...ROLL, 'dice'], '1d6 + {gr', ['grit']],
])('a formula box offers only the names that it can use: %j %s', (path, typed, names) => {
  expect(completionsAt(system, path, typed).map(({ text }) => text)).toEqual(names);
});

test('a label gives a name that formulas can use', () => {
  const labels = ['Hit points', 'Total', 'constructor', '2nd wind', '%', 'Grit', 'Größe'];
  expect(labels.map((label) => idFrom(label, ['grit']))).toEqual([
    'hitPoints',
    'total2',
    'constructor2',
    'ndWind',
    'value',
    'grit2',
    'größe',
  ]);
});

test.each(Object.values(STARTERS))(
  'every roll and rest of $name can be tried on a sample',
  (starter) => {
    const book = new Rulebook(parseDefinition(starter));
    const [layout] = book.layouts;
    const lists = Object.fromEntries(layout.fields.map(({ id }) => [id, { example: {} }]));
    const data = ownSheet.parse({ sheet: layout.id, lists });
    const sample = { data, subject: 'character', level: 0, charts: new Charts() };
    const before = structuredClone(data);
    // The sample has no condition to end, and its blank rows meet no roll's `when`.
    const needsMore = [
      ...layout.rolls.filter(({ when }) => when).map(({ id }) => id),
      'condition.end',
    ];
    const deeds = deedsOf(book).filter(
      ({ id }) => !needsMore.some((end) => id.endsWith(`.${end}`)),
    );
    for (const deed of deeds) {
      const { obstacle, perform } = tryDeed(deed, sample, {}, layout);
      expect({ id: deed.id, obstacle }).toEqual({ id: deed.id });
      perform(new Dice(1));
    }
    expect(data).toEqual(before);
  },
);
