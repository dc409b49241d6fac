import { expect, test } from 'vitest';
import { meaningOf } from './typed.ts';

test.each([
  ['2d6+1', 'dice', '2d6+1'],
  [' Roll d20 ', 'dice', 'd20'],
  ['/r 4d6kh3', 'dice', '4d6kh3'],
  ['ID <= @Hide', 'dice', 'ID <= @Hide'],
  ['@Odile', 'name', 'Odile'],
  ['@ Sir Gawen', 'name', 'Sir Gawen'],
  ['12', 'note', '12'],
  ['2d6 bandits flee', 'note', '2d6 bandits flee'],
  ['Roll call at dawn', 'note', 'Roll call at dawn'],
])('%j is read as %s', (typed, type, text) => {
  expect(meaningOf(typed)).toEqual({ type, text });
});
