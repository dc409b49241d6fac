import * as fc from 'fast-check';
import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { refusalOf } from '#shared/refusal.ts';
import { Budget } from './budget.ts';
import { evaluate } from './evaluate.ts';
import { FUNCTIONS } from './functions/index.ts';
import { parseExpression } from './parse.ts';
import { WALL_CLOCK } from './time.ts';
import { Fields, Link, toText } from './values.ts';

const ASH = Fields.of([['rank', 4]]);
const SCOPE = Fields.of([
  ['hit-points', 12],
  ['hit', 5],
  ['points', 2],
]);

function valueOf(source: string, hyphens = true) {
  const budget = new Budget(100_000);
  const value = evaluate(parseExpression(source, { functions: FUNCTIONS, hyphens }), SCOPE, {
    budget,
    now: DateTime.fromISO('2024-03-09T14:30', WALL_CLOCK),
    link: (name) => new Link({ name }),
    follow: ({ parts }) => (parts.name === 'Ash' ? ASH : null),
  });
  return toText(value, budget);
}

test.each([
  ['1 + 2 * 3 - -4 % 3', '8'],
  ['(14 − 10) ÷ 2 × −3', '-6'],
  ['[2 ≥ 2, 3 ≤ 2, 1 ≠ 2]', 'true, false, true'],
  ['hit > 9 ? "high" : hit > 4 ? 1 + 1 : 0', '2'],
  ['0.1 + 0.2', '0.3'],
  ['1 / 0', '-'],
  ['missing + 1', '-'],
  ['true or false AND false', 'true'],
  ['!missing and hit-points >= 12', 'true'],
  ['null < date(today)', 'true'],
  ['"ab" * 2 + 1 + [2, 3]', 'abab12, 3'],
  ['[[1, 2], [3]][0][1]', '2'],
  ['[{ a: 1 }, { "a": 2 }].a', '1, 2'],
  ['[[Ash]].rank + 1', '5'],
  ['[[Nobody]].rank', '-'],
  ['((x) => { low: 1, high: 9 }[x])("high")', '9'],
  ['[1, 2, 3].filter(value > 1).map(value * index)', '0, 3'],
  ['constructor', '-'],
  ['{ a: 1 }.__proto__', '-'],
  ['date(2024-01-31) + dur(1 month)', 'February 29, 2024'],
  ['date(now) - date(yesterday)', '1 day, 14 hours, 30 minutes'],
  ['(date(today) - date(2023-03-09)).days', '366'],
  ['date(eom).day + date("2024-01-17").weekyear', '34'],
  ['dur(1s 2m, 3 hrs) * 2', '6 hours, 4 minutes, 2 seconds'],
  ['dateformat(date("09/03/24", "dd/MM/yy"), "cccc d")', 'Saturday 9'],
  ['durationformat(dur(2 days), "h")', '48'],
  ['upper(["ash", null])', 'ASH, -'],
  ['default([1, null], 7) + ldefault([null], 7)', '1, 7, -'],
  ['[round(2.567, 1), trunc(-1.9), floor(-1.1), ceil(1.1)]', '2.6, -1, -2, 2'],
  ['[sum([1, 2]), average([1, 2]), product([]), reduce([9, 2], "-")]', '3, 1.5, -, 7'],
  ['[min(3, 1), max([null, 2]), maxby([1, 2], (x) => -x)]', '1, 2, 1'],
  ['[contains(["ember"], "emb"), econtains(["ember"], "emb")]', 'true, false'],
  ['containsword(["An Owl!", "owls"], "owl")', 'true, false'],
  ['[all([]), any(0, 1), none([1], (x) => x > 1)]', 'true, true, true'],
  ['join(sort(unique(flat([[3, 1], [3]]))), "/")', '1/3'],
  ['number("about 18 years")', '18'],
  ['regexreplace("Ash Vale", "(\\w+) (\\w+)", "$2, $1")', 'Vale, Ash'],
  ['[regextest("sh", "Ash"), regexmatch("sh", "Ash")]', 'true, false'],
  ['join(split("a1b22c", "(\\d)+", 4), "|")', 'a|1|b|2'],
  ['truncate("Thackeray", 6) + padleft("7", 3, "0")', 'Tha...007'],
  ['display("**Old** [[Ash|one]]")', 'Old one'],
  ['link("Ash", "her")', '[[Ash|her]]'],
])('%s is %s', (source, expected) => {
  expect(valueOf(source)).toBe(expected);
});

test('a hyphen subtracts where the dialect has none in names', () => {
  expect([valueOf('hit-points'), valueOf('hit-points', false)]).toEqual(['12', '3']);
});

test.each([
  ['shout("a")', 'The function "shout" is not supported.'],
  ['constructor(1)', 'The function "constructor" is not supported.'],
  ['1 LIKE 2', 'but found "LIKE"'],
  ['max(1', 'Expected "," or ")", but found the end.'],
  ['lower(3)', '"lower" needs string, but was given number.'],
  ['true - 1', '"-" does not work on boolean and number.'],
  ['regextest("(a)\\1", "aa")', 'The pattern "(a)\\1" is not supported'],
  ['1'.repeat(10_001), 'at most 10,000 characters'],
  ['('.repeat(51), 'nested at most 50 deep'],
  [`1${'+1'.repeat(4000)}`, 'nested too deeply'],
  ['"a" * 1000000000', 'over a million characters'],
  ['padleft("", 1000000000)', 'over a million characters'],
  ['((l) => map(l, (a) => map(l, (b) => map(l, (c) => c))))(split("a" * 99, ""))', 'many steps'],
  [`string(${'((x) => [x, x])('.repeat(40)}1${')'.repeat(41)}`, 'many steps'],
])('case %# is refused with its cause', (source, message) => {
  expect(() => valueOf(source)).toThrow(message);
});

test('a pattern that would make a backtracking engine stall is answered', () => {
  expect(valueOf('regexmatch("(a+)+b", "a" * 5000)')).toBe('false');
});

test('any call on any values gives a value or a refusal', async () => {
  const value = fc.constantFrom(
    ...'null;0;-1;2.5;99999999999999999;"";"(";"x";true;[];[1, "a"];{ a: 1 };[[Ash]]'.split(';'),
    ...'date(now);dur(3 d);dur(999999999999 yr);"yyyy";(x) => x'.split(';'),
  );
  const call = fc
    .tuple(fc.constantFrom(...Object.keys(FUNCTIONS)), fc.array(value, { maxLength: 3 }))
    .map(([name, inputs]) => `${name}(${inputs.join()})`);
  const sum = fc
    .tuple(fc.oneof(value, call), fc.constantFrom(...'+-*/%<'.split('')), value)
    .map((parts) => parts.join(' '));
  await fc.assert(
    fc.property(fc.oneof(call, sum), (source) => {
      expect(() => refusalOf(() => valueOf(source))).not.toThrow();
    }),
    { seed: 1, numRuns: 5000 },
  );
});
