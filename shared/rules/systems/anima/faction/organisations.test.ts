import { expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { characterSheet } from '../character/sheet.ts';
import { factionSheet, tierReached } from './organisations.ts';

test('a tier asks for its own skills and those of the tiers before it', () => {
  const faction = factionSheet.parse({
    Initiate: { requires: 'Animals or herbal lore 20; Memorize 5 or Notice 15' },
    Journeyman: { requires: 'Medicine 60' },
  });
  const standing = (skills, score) =>
    tierReached(
      faction,
      characterSheet.parse({ skills, otherSkills: { a: { name: 'Herbal Lore', score } } }),
      new Charts(),
    );
  expect(standing({ Memorize: 5, Medicine: 60 }, 19)).toEqual({
    next: 'Initiate',
    lacks: ['Animals or herbal lore 20'],
  });
  expect(standing({ Memorize: 5 }, 20)).toEqual({
    qualifies: 'Initiate',
    next: 'Journeyman',
    lacks: ['Medicine 60'],
  });
  expect(standing({ Memorize: 5, Medicine: 60 }, 20).qualifies).toBe('Big Cheese');
  expect(() => factionSheet.parse({ Gendo: { requires: 'Be nice' } })).toThrow(
    'a skill and a number',
  );
});
