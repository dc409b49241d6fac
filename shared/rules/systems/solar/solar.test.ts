import { expect, test } from 'vitest';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { campaignWith } from '#electron/features/systems/testing.ts';

function psychic(sheet = {}) {
  const campaign = campaignWith('solar');
  const id = campaign.make('npc', 'Kreskin', { solarKa: 16, CON: 12, ...sheet });
  return { ...campaign, id };
}

const CHARM = {
  power: 'Charm',
  targets: 3,
  attitude: 'Very hostile',
  range: 5,
  duration: 5,
  stress: -15,
};

test('a task in plain measures gives the difficulty, chance and cost of the text', () => {
  const { id, plan } = psychic({ skills: { Charm: 20 } });
  expect(plan('use', id, CHARM).values).toMatchObject({
    Difficulty: 22,
    'Base chance': 20,
    'Resistance roll': 25,
    'Chance that it works': 8,
    'Ka roll': 32,
    'Aura cost': 6,
  });
});

test('the one chance that is shown follows the edges of the table', () => {
  const { id, plan } = psychic({ skills: { Charm: 100 } });
  const shown = (given) => plan('use', id, given).figures.flatMap((one) => one.probability ?? []);
  expect(shown({ power: 'Charm', stress: -25 })).toEqual([0.32]);
  expect(shown({ ...CHARM, targets: 9 })).toEqual([0]);
});

test.each([
  [25, 32, 'Charm works.', 1],
  [25, 4, 'with a critical ka roll', 1],
  [25, 33, 'Charm fails.', 0],
  [26, 5, 'Charm fails.', 0],
  [28, 4, 'wins part of it', 0],
  [1, 100, 'badly wrong', 0],
])('rolls of %i and %i: %s', (first, ka, words, running) => {
  const { id, perform, sheet } = psychic({ skills: { Charm: 20 } });
  expect(perform('use', id, CHARM, [first, ka])).toContain(words);
  expect(sheet(id).auraSpent).toBe(6);
  expect(Object.keys(sheet(id).running)).toHaveLength(running);
});

test('past the edges of the table only the ka roll is made, whatever the skill', () => {
  const { id, perform } = psychic({ skills: { Charm: 100 } });
  expect(perform('use', id, { power: 'Charm', stress: -25 }, [10])).toContain('works');
  expect(perform('use', id, { ...CHARM, targets: 9 }, [10])).toContain('fails');
});

test('far senses halve the range for Space, and leaving the body adds 5 until it ends', () => {
  const { id, plan, perform, patch, advance } = psychic({ primary: 'Space' });
  const look = () => plan('use', id, { power: 'Clairvoyance', range: 50 }).values.Difficulty;
  expect(look()).toBe(4);
  perform('use', id, { power: 'Astral Projection', duration: 1, unit: 'minutes' }, [10]);
  expect(look()).toBe(9);
  expect(advance(60)).toContain('Astral Projection of Kreskin ends');
  patch(id, { primary: 'Mind' });
  expect(look()).toBe(7);
});

test('a mind resists with half its INT, or with its solar-ka once awakened', () => {
  const { id, plan } = psychic();
  const confuse = (given) => plan('use', id, { power: 'Confusion', ...given }).values.Difficulty;
  expect([confuse({ INT: 13 }), confuse({ INT: 13, theirKa: 12 })]).toEqual([8, 13]);
});

test('Aura returns a point an hour, in one long advance or many short ones', () => {
  const start = { auraSpent: 9, running: { a: { power: 'Flight', until: 0 } } };
  const [long, short] = [psychic(start), psychic(start)];
  long.advance(4 * HOUR);
  for (let step = 0; step < 16; step++) short.advance(HOUR / 4);
  expect(long.sheet(long.id)).toMatchObject({ auraSpent: 5, running: {} });
  expect(short.sheet(short.id)).toEqual(long.sheet(long.id));
  long.advance(100 * HOUR);
  expect(long.sheet(long.id).auraSpent).toBe(0);
});

test('a second charge on an item replaces the first, and wears off', () => {
  const { id, add, perform, sheet, advance } = psychic({ primary: 'Space', CON: 3 });
  const bag = add('item', 'Bag');
  const given = { power: 'Expand Space', weight: 40, duration: 1, unit: 'hours', object: [bag] };
  perform('use', id, given, [1, 10]);
  expect(perform('use', id, given, [1, 10])).toContain('rule on the harm');
  expect(Object.values(sheet(bag).charges)).toMatchObject([{ power: 'Expand Space', pounds: 40 }]);
  expect(advance(HOUR)).toContain('Expand Space wears off Bag');
});

test('a power of Time that the user adds can be used, and keeps its points when renamed', () => {
  const { id, call, patch, plan } = psychic({ primary: 'Time' });
  const chart = 'solar.powers';
  const add = (Factors) =>
    call('chart.addRow', { chart, name: 'Slow', cells: { Sphere: 'Time', Factors } });
  expect(() => add('radius, luck')).toThrow('"luck" is no factor');
  add('Radius; duration');
  patch(id, { skills: { Slow: 30 } });
  call('chart.renameRow', { chart, row: 'Slow', name: 'Linger' });
  expect(plan('use', id, { power: 'Linger', radius: 45, duration: 90 }).values).toMatchObject({
    Difficulty: 7 + 6,
    'Resistance roll': 50 + 5 * (16 - 13) + 30,
  });
});
