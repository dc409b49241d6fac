import { expect, test } from 'vitest';
import { numberAndRemark, ratingIn } from './numbers.ts';
import { attackIn, limitIn, saveIn, timesIn } from './prose.ts';

test.each([
  ['1/4 (50 XP)', 0.25],
  ['½', 0.5],
  ['0,25', 0.25],
  ['CR 3', 3],
  ['Creature -1', -1],
  ['1-Aug', 0.125],
  ['2024-01-02', 0.5],
  ['varies', undefined],
])('the rating %s is %s', (typed, rating) => expect(ratingIn(typed)).toBe(rating));

test('a number is parted from its remark, and dice are no number', () => {
  expect(['1,200 (in lair)', '15', '2d6', '1.3E+01'].map(numberAndRemark)).toEqual([
    [1200, 'in lair'],
    [15, ''],
    [undefined, ''],
    [undefined, ''],
  ]);
});

test.each([
  [
    'Melee Attack Roll: +4, reach 5 ft. Hit: 1 Piercing damage.',
    1,
    { damage: '', damageType: 'piercing' },
  ],
  [
    'Ranged Attack Roll: +4, range 20/60 ft. Hit: 2 (1d6 − 1) Cold damage, plus 2 (1d4) Cold damage if it rains.',
    -1,
    { damage: '1d6', longRange: 60, extraDamage: undefined },
  ],
  [
    'Melee ◆ +4 (reach 10 feet); Damage 1d8+2 slashing plus 1d6 fire',
    2,
    { reach: 10, extraDamage: '1d6', extraType: 'fire' },
  ],
  ['Melee Weapon Attack:\u00a0+4\u00a0to hit. Hit\u00a05 (1d4 + 3) fire', 3, { damage: '1d4' }],
  [
    'Melee Attack: +4 to hit. Hit: 13 (3d6 + 3 necrotic damage).',
    3,
    { damage: '3d6', damageType: 'necrotic' },
  ],
  [
    'Melee Attack: +4 to hit. Hit: 15 (1d12 + 4 plus 1d8) slashing damage.',
    4,
    { damage: '1d12', extraDamage: '1d8' },
  ],
  [
    'Melee Attack Roll: +4. Hit: 2 (d4) Cold damage plus 3 (d6) Fire damage.',
    0,
    { damage: '1d4', extraDamage: '1d6' },
  ],
])('the attack "%s" is read', (text, damageBonus, cells) => {
  expect(attackIn(text)).toMatchObject({ toHit: 4, damageBonus, cells });
});

test('a save is read in the newer wording, and a check is none', () => {
  const text =
    'Wisdom Saving Throw: DC 13, a 20-foot-radius Sphere.\nFailure: 9 (2d8) Psychic damage.';
  expect(saveIn(text)).toMatchObject({
    save: 'wis',
    difficulty: 13,
    damage: '2d8',
    half: false,
    area: 'Sphere',
    areaSize: 20,
  });
  expect(saveIn('It is seen with a DC 13 Wisdom (Perception) check.')).toEqual({});
});

test.each([
  [
    'It makes three attacks: one with its stinger and two with its claws.',
    { 'Tail Stinger': 1, Claw: 2 },
  ],
  ['It makes two claw attacks or one stinger attack.', { Claw: 2 }],
  ['It makes two melee attacks.', { Claw: 2 }],
  ['Three Claw attacks. Can replace one with a stinger.', { Claw: 3 }],
  ['It attacks twice with its stinger.', { 'Tail Stinger': 2 }],
])('"%s" is counted', (text, times) => {
  expect(Object.fromEntries(timesIn(text, ['Claw', 'Tail Stinger']))).toEqual(times);
});

test('a limit is taken out of a name, and a remark beside it stays', () => {
  expect(limitIn('Rally (3/Day, Bonus Action)')).toEqual({
    name: 'Rally (Bonus Action)',
    uses: 3,
    recharge: 'Day',
  });
  expect(limitIn('Screech (Wolf Form Only; Recharges on a Short or Long Rest)')).toEqual({
    name: 'Screech (Wolf Form Only)',
    uses: 1,
    recharge: 'Short rest',
  });
});
