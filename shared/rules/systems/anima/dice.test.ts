import { expect, test } from 'vitest';
import { Dice } from '#shared/rules/dice/random.ts';
import { QuietRoller, RecordingRoller } from '#shared/rules/world/roller.ts';
import { chanceToReach, openRoll } from './dice.ts';
import '#shared/rules/systems/testing.ts';

test('the chance shown is the chance that the open roll has', () => {
  expect(openRoll(new RecordingRoller([90, 90]), 'Roll')).toBe(180);
  const dice = new QuietRoller(new Dice(1));
  const rolls = Array.from({ length: 40_000 }, () => openRoll(dice, 'Roll'));
  for (const needed of [1, 40, 90, 95, 150, 220])
    expect(rolls.filter((roll) => roll >= needed).length / rolls.length).toBeCloseTo(
      chanceToReach(needed),
      2,
    );
});
