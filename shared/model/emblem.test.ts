import { expect, test } from 'vitest';
import { emblemOf } from './emblem.ts';

test.each([
  ['The Warden Stone', 'W'],
  ['“élan”', 'É'],
  ['A', 'A'],
  ['𠮷田', '𠮷'],
  ['<>', '?'],
])('the emblem of %s bears %s', (name, letter) => {
  expect(emblemOf({ name, kind: 'npc' }).letter).toBe(letter);
});

test('the name gives the colour, and the kind gives the shape', () => {
  const guard = emblemOf({ name: 'Guard 1', kind: 'npc' });
  expect(emblemOf({ name: 'Guard 2', kind: 'npc' })).toMatchObject({ shape: guard.shape });
  expect(emblemOf({ name: 'Guard 2', kind: 'npc' }).fill).not.toBe(guard.fill);
  expect(emblemOf({ name: 'Guard 1', kind: 'item' })).toMatchObject({ fill: guard.fill });
  expect(emblemOf({ name: 'Guard 1', kind: 'item' }).shape).not.toBe(guard.shape);
});
