import { expect, test } from 'vitest';
import { findRule } from '#shared/rules/allRules.ts';
import { calculate } from '#shared/rules/rule.ts';
import '#shared/rules/systems/testing.ts';

const calc = (name, given) => calculate(findRule(`anima.${name}`), given).values;

test.each([
  ['mecha.buildDc', { size: 'Big', level: 1, type: 'B' }, 'A biomech cannot be built.'],
  ['alchemy.convert', { pp: 10, fromLevel: 1, toLevel: 3 }, 'one level up or down'],
  [
    'tattoo.difficulty',
    { complexity: 'Masterwork', sleightOfHand: true },
    'cannot ink a masterwork',
  ],
  [
    'kiSheele.upkeep',
    { level: 9, accumulations: { STR: 1 } },
    'That costs 5, and there is only 1.',
  ],
  ['harvest.time', { size: 'Huge' }, 'Size must be one of: Miniscule'],
  [
    'artifact.capacity',
    { basePresence: 25, forgedQuality: 3 },
    'Forged quality goes in steps of 5.',
  ],
])('%s refuses %j', (name, given, message) => {
  expect(() => calc(name, given)).toThrow(message);
});
