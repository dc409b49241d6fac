import { expect, test } from 'vitest';
import { testWorld } from '#electron/features/world/testing.ts';
import { EFFECTS } from '../charts/components.ts';
import { effectSet } from '../sheets/spell.ts';

/** CL 60, SDM 1 + 2, and PCM 1 + 1 + 300. */
const RING = {
  name: 'Mend',
  effects: { 'Corpus: Healing': true },
  multiplier: 2,
  source: 'regenerating',
  usesPerDay: 3,
};

function tune(ranks, web = {}, level = 0) {
  const world = testWorld();
  const makerId = world.person('Maker', ranks);
  const actorId = world.item('Ring', { webs: { a: { ...RING, ...web } } });
  const given = { webId: 'a', makerId, realmId: world.add('realm', 'There', { level }) };
  return world.call('world.inquire', { inquiry: 'sicarius.tuning', actorId, given });
}

const figures = ({ pow, chance, karm }) => [pow.value, chance.value, karm.value];

test('the best designs are those that no other beats on POW, days, chance and Karm', () => {
  const { current, best, cheaper } = tune({ Web: 50, Corpus: 70, Tempus: 110, Anima: 20 }, {}, 10);
  expect(figures(current)).toEqual([54_360, 80, 3]);
  expect(best.map(figures)).toEqual([
    [27_180, 80, 1],
    [28_086, 100, 1],
  ]);
  expect(best.map(({ merit }) => merit)).toEqual([
    'The cheapest and the quickest to make.',
    'The likeliest to fire.',
  ]);
  expect(best[1].changes).toEqual([
    'Use Corpus: Shape in place of Corpus: Healing.',
    'Add Tempus: Sense, so that more of the skill of Maker counts.',
  ]);
  expect(cheaper.map(({ pow }) => pow.value)).toEqual([36_360, 36_240, 2160]);
});

test.each([
  [{ Corpus: 45 }, {}, 'needs level 60', ['Use Corpus: Shape in place of Corpus: Healing.']],
  [{ Corpus: 70 }, { multiplier: 0 }, 'do nothing', ['Raise its effect multiplier to 1.']],
  [
    { Corpus: 70 },
    { source: 'drain', trigger: 'time' },
    'willing',
    ['Give it a charge of its own.'],
  ],
  [
    { Chaos: 42 },
    { effects: { 'Chaos: Bonus +20': true } },
    'rank of 100',
    ['Give +8 in place of +20.'],
  ],
  [
    { 'Omnis Vis': 50 },
    { effects: { 'Omnis Vis: Summon': true, 'Omnis Vis: Shape': true } },
    'have to learn',
    ['Leave out Omnis Vis: Shape.'],
  ],
  [{ Corpus: 10 }, {}, 'needs level 60', undefined],
])('with %j, a Web of %j is stopped (%s), and mended by %j', (ranks, web, why, changes) => {
  const { obstacles, remedy, current } = tune({ Web: 50, ...ranks }, web);
  expect(obstacles.join()).toContain(why);
  expect([current, remedy?.changes]).toEqual([undefined, changes]);
});

test('a Web with a great many effects is not searched', () => {
  const effects = effectSet([...EFFECTS.keys()]);
  expect(tune({ Web: 50 }, { effects }).obstacles).toEqual([
    'Only a Web of up to 8 effects can be tuned.',
  ]);
});

test('someone who cannot form a Web is told so', () => {
  expect(tune({ Corpus: 70 }).obstacles).toEqual([
    'Maker needs the Web skill, or level 20 in Chaos.',
  ]);
});
