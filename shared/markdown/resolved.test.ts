import { expect, test } from 'vitest';
import { sameOnceResolved, spelledWithNames } from './resolved.ts';

const refs = { 1: { name: 'Ann' }, 2: { name: 'Guard' }, 3: { name: 'Guard' }, 4: { name: '[X]' } };

test.each([
  ['[[#1]] and [[#1|her]]', '[[Ann]] and [[Ann|her]]'],
  ['[[#2]] alone', '[[Guard]] alone'],
  ['[[#2]] and [[#3]]', '[[#2]] and [[#3]]'],
  ['[[#1]] and [[Ann|a stranger]]', '[[#1]] and [[Ann|a stranger]]'],
  ['[[#4]], [[#9]], [[#1|Ann]]', '[[X]], [[#9]], [[#1|Ann]]'],
])('%s is edited as %s, and keeps its entries', (stored, typed) => {
  const spelling = spelledWithNames(stored, refs);
  expect(spelling.typed).toBe(typed);
  expect(spelling.store(`${typed} [[Bob]]`)).toBe(`${stored} [[Bob]]`);
});

test('only the resolving of links leaves a text the same', () => {
  expect(sameOnceResolved('[[Ann]] [[Bob]]', '[[#1]] [[Bob]]')).toBe(true);
  expect(sameOnceResolved('[[Ann]]', '[[#1]]!')).toBe(false);
  expect(sameOnceResolved('[[#2]]', '[[#1]]')).toBe(false);
  expect(sameOnceResolved('[[Ann]]', '[[Bob]]')).toBe(false);
});
