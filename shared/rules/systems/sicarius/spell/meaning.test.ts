import { expect, test } from 'vitest';
import { testWorld } from '#electron/features/world/testing.ts';
import { effectInWords } from '../charts/effectWords.ts';
import { EFFECTS } from '../charts/components.ts';
import { effectSet, spellSheet } from '../sheets/spell.ts';
import { resultOf } from './meaning.ts';

test.each([
  [['Corpus: Healing'], 2, 'healing'],
  [['Omnis Vis: Summon', 'Omnis Vis: Shape'], 5, 'burn'],
  [['Omnis Vis: Summon'], 0, 'story'],
  [['Omnis Vis: Summon', 'Materia: Alter'], 2, 'weapon'],
  [['Omnis Vis: Shape', 'Omnis Vis: Repel'], 2, 'shielding'],
  [['Chaos: Bonus +3'], 0, 'bonus'],
  [['Tempus: Haste', 'Corpus: Sense'], 2, 'haste'],
  [['Exemplaris: Alter Size'], 5, 'story'],
])('%j at EM %i gives %s, unless another use is chosen', (effects, multiplier, use) => {
  const design = spellSheet.parse({ effects: effectSet(effects), multiplier });
  expect(resultOf(design)).toBe(use);
  expect(resultOf({ ...design, use: 'drain' })).toBe('drain');
});

test('every effect has its plain words', () => {
  expect([...EFFECTS.values()].map(effectInWords).join()).not.toContain('undefined');
});

function ring(web) {
  const world = testWorld();
  const wearer = world.person('Wearer', {}, { lost: { LIF: 100 } });
  const item = world.item('Ring', { webs: { a: { name: 'Gift', HSR: 70, ...web } } }, wearer);
  return { ...world, wearer, ring: item };
}

test('a Web of Healing heals its wearer with no use chosen, and keeps its charge for a wound', () => {
  const world = ring({ effects: { 'Corpus: Healing': true }, multiplier: 2 });
  world.act('release', world.ring, {}, [20]);
  expect(world.sheet(world.wearer).lost).toEqual({});
  world.change(world.ring, { webs: { a: { chargesSpent: 0 } } });
  expect(world.plan('release', world.ring).obstacle).toBe('Gift finds no wound that it can heal.');
});

test.each([
  [{ effects: { 'Corpus: Healing': true } }, 'has to be at least 1'],
  [{ effects: { 'Tempus: Alter': true }, multiplier: 1 }, 'has to be at least 2'],
  [{ effects: { 'Corpus: Sense': true }, use: 'bonus' }, 'needs a Bonus effect'],
])('a Web of %j is not released, since it would do nothing', (web, why) => {
  const world = ring(web);
  expect(world.plan('release', world.ring).obstacle).toContain(why);
});

test('what play cannot apply is put to the game master, or stays in force on its user', () => {
  const world = ring({ effects: { 'Corpus: Cure': true }, source: 'regenerating', usesPerDay: 2 });
  expect(world.act('release', world.ring, {}, [20])).toContain(
    'Gift cures poison and disease. Rule on what comes of it.',
  );
  world.change(world.ring, { webs: { a: { duration: '1 hour' } } });
  world.act('release', world.ring, {}, [20]);
  expect(world.sheet(world.wearer).lasting['spell Gift'].until).toBe(world.now() + 3600);
});
