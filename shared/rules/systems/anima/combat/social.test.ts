import { expect, test } from 'vitest';
import { stepped } from './social.ts';
import '#shared/rules/systems/testing.ts';

test('a step of mood never moves a mind backwards', () => {
  expect([stepped(100, -1), stepped(60, -2), stepped(-90, -1), stepped(0, 1)]).toEqual([
    50, 0, -90, 11,
  ]);
});
