import { expect, test } from 'vitest';
import { allRules, findRule } from './allRules.ts';
import { calculate } from './rule.ts';
import { examples } from './testing.ts';
import '#shared/rules/systems/testing.ts';

test.each(examples)('$rule of $given', ({ rule, given, expect: expected }) => {
  const { values, steps } = calculate(findRule(rule), given);
  expect(values).toMatchObject(expected);
  expect(
    steps.filter(({ formula, section, terms }) => !formula || !section || terms.length === 0),
  ).toEqual([]);
});

test('every rule has a worked example in the examples.jsonl of its system', () => {
  const worked = examples.filter((example) => Object.keys(example.expect).length > 0);
  const tested = new Set(worked.map(({ rule }) => rule));
  expect(
    allRules()
      .map(({ name }) => name)
      .filter((name) => !tested.has(name)),
  ).toEqual([]);
});

test('every result that a rule gives is checked by one of its examples', () => {
  const unchecked = [...Map.groupBy(examples, ({ rule }) => rule)].flatMap(([rule, own]) => {
    const results = own.flatMap(({ given }) =>
      Object.keys(calculate(findRule(rule), given).values),
    );
    return [...new Set(results)]
      .filter((result) => !own.some((example) => result in example.expect))
      .map((result) => [rule, result].join(' '));
  });
  expect(unchecked).toEqual([]);
});
