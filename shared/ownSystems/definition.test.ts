import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import '#shared/rules/systems/testing.ts';
import { Charts } from '#shared/rules/chart.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { refusalOf } from '#shared/refusal.ts';
import { compileSystem } from './compile.ts';
import { fieldsIn, parseDefinition } from './definition.ts';
import { keepingRemoved, renameField } from './edits.ts';
import { readSystemFile, writeSystemFile } from './file.ts';
import { findMistakes } from './mistakes.ts';
import { ownSheet } from './sheetData.ts';
import { STARTERS } from './starters/index.ts';
import { systemOf } from './testing.ts';

const figuresOf = (definition, data = {}) =>
  compileSystem(definition).sheets.character.figures(ownSheet.parse(data), {
    charts: new Charts(),
    level: 3,
  });
const formulasOf = (definition) =>
  fieldsIn(definition.sheets[0]).flatMap((field) => field.formula ?? []);
const gear = {
  type: 'list',
  columns: [
    { id: 'name', label: 'Name', type: 'text' },
    { id: 'weight', label: 'Weight', type: 'number' },
  ],
};

test.each(Object.entries(STARTERS))(
  'the system %s has no mistake, and comes back from its file',
  (_, written) => {
    const definition = parseDefinition(written);
    expect(findMistakes(definition)).toEqual([]);
    expect(readSystemFile(`\uFEFF${writeSystemFile(definition)}`)).toEqual(definition);
  },
);

test('the example in the manual loads', () => {
  const page = readFileSync('docs/manual/system-file.md', 'utf8');
  expect(figuresOf(readSystemFile(/```json(.*?)```/s.exec(page)[1])).breath.value).toBe(6);
});

describe('a formula', () => {
  test('names each number that it reads', () => {
    const charts = [
      {
        id: 'cap',
        title: 'Cap',
        columns: ['Up to', 'Load'],
        rows: [
          ['Weak', 5, 10],
          ['Strong', 99, 40],
        ],
      },
    ];
    const system = systemOf(
      { str: 8, gear, free: 'band("cap", str) - sum(gear.weight) + realm.level' },
      {},
      { charts },
    );
    const { free } = figuresOf(system, { lists: { gear: { a: { name: 'Rope', weight: 4 } } } });
    expect(free.value).toBe(39);
    expect(free.terms).toEqual([
      { label: 'STR', value: 8 },
      { label: 'Cap: Strong', value: 40 },
      { label: 'Rope: Weight', value: 4 },
      { label: 'Level of the realm', value: 3 },
    ]);
  });

  test('can be overridden, and others build on that', () => {
    const { a, b } = figuresOf(systemOf({ a: '2', b: 'a * 10' }), { overrides: { a: 5 } });
    expect([a.value, a.computed, b.value]).toEqual([5, 2, 50]);
  });

  test('is changed by conditions in a fixed order', () => {
    const changes = [
      { field: 'a', how: 'multiply', by: '2' },
      { field: 'a', by: 'stacks' },
      { field: 'a', how: 'atMost', by: '99' },
    ];
    const system = systemOf({ a: 10 }, { conditions: [{ id: 'up', label: 'Up', changes }] });
    expect(figuresOf(system, { conditions: { up: { level: 3 } } }).a.value).toBe(26);
  });

  test('with a mistake spoils only what depends on it', () => {
    const { a, b, c, d } = figuresOf(systemOf({ a: 'b', b: 'a', c: 'gone + 1', d: '1 / 0 + 4' }));
    for (const spoilt of [a, b, c]) expect(spoilt.formula).toMatch('cannot be worked out');
    expect(d).toMatchObject({ value: 0, formula: '1 / 0 + 4' });
  });
});

test.each([
  [{ a: '1 + Grit', grit: '2' }, 'Write "grit"', [4, 8]],
  [{ a: '1 + strr' }, 'no field named "strr"', [4, 8]],
  [{ gear, a: 'sum(map(gear, (g) => g.mass))' }, 'no field named "mass"', [23, 27]],
  [{ a: '2 * * 3' }, 'Expected a value', [4, 7]],
  [{ a: '1 + b', b: 'a' }, 'circle: A needs B needs A', [4, 5]],
  [{ a: 'lookup("nope", 1)' }, 'no chart named "nope"', [8, 12]],
  [{ a: '"x"' }, 'where a number is needed', undefined],
])('a mistake in %j is pointed out', (fields, message, span) => {
  const [mistake] = findMistakes(systemOf(fields));
  expect(mistake.message).toMatch(message);
  expect(mistake.span).toEqual(span);
  expect(mistake.path).toEqual([
    'sheets',
    0,
    'sections',
    0,
    'fields',
    Object.keys(fields).indexOf('a'),
    'formula',
  ]);
});

test('a circle through a condition is found', () => {
  const conditions = [{ id: 'up', label: 'Up', changes: [{ field: 'a', by: 'b' }] }];
  expect(findMistakes(systemOf({ a: 1, b: 'a' }, { conditions }))[0].message).toMatch('circle');
});

describe('a rename', () => {
  test('follows in formulas, but not in texts or names that only look the same', () => {
    const system = systemOf({
      weight: 1,
      gear,
      a: 'weight + sum(map(gear, (g) => g.weight + weight)) + length("weight")',
    });
    expect(formulasOf(renameField(system, { sheet: 'hero', field: 'weight' }, 'bulk'))).toEqual([
      'bulk + sum(map(gear, (g) => g.weight + bulk)) + length("weight")',
    ]);
    expect(
      formulasOf(renameField(system, { sheet: 'hero', field: 'gear', column: 'weight' }, 'kg')),
    ).toEqual(['weight + sum(map(gear, (g) => g.kg + weight)) + length("weight")']);
  });

  test('is refused where another meaning would take the name', () => {
    const system = systemOf({ b: 1, gear, a: 'sum(map(gear, (g) => b))' });
    expect(() => renameField(system, { sheet: 'hero', field: 'b' }, 'g')).toThrow('already means');
  });

  test('of every field leaves a starting system sound, with the same numbers', () => {
    const before = parseDefinition(STARTERS.pool);
    const after = fieldsIn(before.sheets[0]).reduce(
      (definition, { id }) => renameField(definition, { sheet: 'person', field: id }, `${id}X`),
      before,
    );
    const values = (definition) => Object.values(figuresOf(definition)).map(({ value }) => value);
    expect(findMistakes(after)).toEqual([]);
    expect(values(after)).toEqual(values(before));
  });
});

test('removed fields and columns are listed until they are back', () => {
  const whole = systemOf({ a: 1, gear });
  const cut = keepingRemoved(whole, systemOf({ gear: { ...gear, columns: [gear.columns[0]] } }));
  expect(cut.sheets[0].removed).toMatchObject([
    { field: { id: 'a' }, from: { title: 'All' } },
    { field: { id: 'gear', columns: [{ id: 'weight' }] } },
  ]);
  expect(keepingRemoved(cut, whole).sheets[0].removed).toEqual([]);
});

describe('a file is refused with its cause', () => {
  const fileOf = (...given) => JSON.stringify(systemOf(...given));
  const nested = Array.from({ length: 9 }).reduce<string>(
    (inner) => `sum(map([1,2,3,4,5,6,7,8,9], (x) => ${inner}))`,
    '1',
  );
  const chain = Object.fromEntries(
    Array.from({ length: 100 }, (_, n) => [
      `f${n}`,
      n < 99 ? `f${n + 1} + 0 + 0 + 0 + 0 + 0` : '1',
    ]),
  );
  test.each([
    ['not JSON', '{', 'not JSON'],
    ['of another sort', '{"format":"x"}', 'not a rule system file'],
    ['newer', fileOf({}).replace('"version":1', '"version":2'), 'newer Arbiter'],
    ['huge', ' '.repeat(5e6), 'at most 4 MB'],
    ['deep', '['.repeat(1e5) + ']'.repeat(1e5), 'At the top'],
    ['circular', fileOf({ a: 'a' }), 'fields.0.formula, character 1: This is a circle'],
    ['endless', fileOf({ a: nested }), 'too many steps'],
    ['a long chain', fileOf(chain), 'nested too deeply'],
    [
      'misspelt',
      fileOf({ a: 1 }).replace('"initial"', '"inital"'),
      'fields.0: Unrecognized key: "inital"',
    ],
    [
      'named like a part of every object',
      fileOf({ a: 1 }).replace('"a"', '"constructor"'),
      'reserved',
    ],
    ['named like a built-in system', fileOf({}).replace('tide', 'sicarius'), 'its own use'],
  ])('when it is %s', (_, text, cause) => {
    expect(() => readSystemFile(text)).toThrow(cause);
  });

  test('or else runs, however it has been damaged', () => {
    const [dice, text] = [new Dice(17), JSON.stringify(STARTERS.percentile)];
    const words = [...text.matchAll(/\w+/g)];
    let loaded = 0;
    for (let run = 0; run < 200; run++) {
      const [cut, put] = [words[dice.roll(words.length) - 1], words[dice.roll(words.length) - 1]];
      const damaged = text.slice(0, cut.index) + put[0] + text.slice(cut.index + cut[0].length);
      // Any other error than a refusal fails the test.
      if (refusalOf(() => readSystemFile(damaged))) continue;
      for (const { value } of Object.values(figuresOf(readSystemFile(damaged))))
        expect(value).toBeTypeOf('number');
      loaded += 1;
    }
    expect(loaded).toBeGreaterThan(0);
  });
});

test('a change by a field that has become a text is a mistake', () => {
  const conditions = [{ id: 'cold', label: 'Cold', changes: [{ field: 'grit', by: 'note' }] }];
  expect(findMistakes(systemOf({ grit: 2, note: { type: 'text' } }, { conditions }))).toMatchObject(
    [{ path: ['sheets', 0, 'conditions', 0, 'changes', 0, 'by'] }],
  );
});
