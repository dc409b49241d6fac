import { expect, test } from 'vitest';
import { gameTerms } from '#shared/rules/gameTerm.ts';
import { termsIn } from './find.ts';

const terms = gameTerms([
  ['Life', 'LIF', '1', ''],
  ['Life Development', 'LD', '1', ''],
  ['Intelligence', 'IN', '1', ''],
  ['Level', 'C/O', '1', ''],
  ['Web', '', '1', ''],
]);

test.each([
  ['Life LIF', true, ['Life']],
  ['Life Development', true, ['Life Development']],
  ['Webs in LIFE', true, ['Web', 'Life']],
  ['(3IN − LD) + C/O', true, ['Intelligence', 'Life Development', 'Level']],
  ['Website of a lifetime', true, []],
  ['Web: IN', false, ['Intelligence']],
])('the terms of "%s"', (caption, byName, names) => {
  expect(termsIn(caption, terms, { byName }).map(({ name }) => name)).toEqual(names);
});
