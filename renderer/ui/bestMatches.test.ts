import { expect, test } from 'vitest';
import { bestMatches } from './bestMatches.ts';

const SKILLS = ['Applied Physics', 'Metaphysics', 'Physics (Optics)', 'Physics', 'Riding'];
const find = (typed) => bestMatches(typed, SKILLS, (name) => [name]);

test('an exact name comes first, and a match inside a word last', () => {
  expect(find(' phýsics')).toEqual([
    'Physics',
    'Physics (Optics)',
    'Applied Physics',
    'Metaphysics',
  ]);
});

test('with nothing typed, every choice keeps its place', () => {
  expect(find('')).toEqual(SKILLS);
});
