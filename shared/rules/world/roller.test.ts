import { expect, test } from 'vitest';
import { parseDice, rollDice } from '../dice/expression.ts';
import { nameOfThrow, readThrow, RecordingRoller, shownBy } from './roller.ts';

test('a real Fate die is typed and shown as its sign, and a d3 as its number', () => {
  const fate = { label: 'Dive', sides: 3, count: 1, fate: true } as const;
  const dice = new RecordingRoller([
    ...['1', '+', '-', '0'].map((typed) => readThrow(fate, typed)),
    3,
  ]);
  expect(rollDice(parseDice('4dF + 1d3'), dice.named('Dive')).total).toBe(4);
  expect(dice.rolled.map(shownBy)).toEqual(['+', '+', '−', '0', '3']);
  expect(dice.rolled.map(nameOfThrow).slice(3)).toEqual(['1dF', '1d3']);
  expect(() => readThrow(fate, '3')).toThrow('type −, 0 or +');
});
