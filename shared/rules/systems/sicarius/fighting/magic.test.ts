import { expect, test } from 'vitest';
import { itemSheet } from '../sheets/item.ts';
import { spellSheet } from '../sheets/spell.ts';
import { fight } from './testing.ts';

const effects = { 'Omnis Vis: Summon': true };

function wand(web) {
  const sheet = itemSheet.parse({
    webs: { w: { name: 'Spark', effects, HSR: 90, range: 'SP in feet', ...web } },
  });
  return { stats: { AG: 60 }, belongings: [{ id: 7, kind: 'item' as const, name: 'Wand', sheet }] };
}

test('a Web that does damage is suggested, resisted and used up', () => {
  const { turn, offered, lost, who } = fight({
    A: wand({ use: 'damage', multiplier: 4 }),
    B: { gear: { armour: 'Plate' } },
  });
  const due = who('B').own.next;
  expect(offered('A')[0]).toBe('web 7 w');
  turn('A', 'web 7 w', [40, 15]);
  expect(lost('B')).toBe(20 * 4 * 0.9);
  expect(who('B').own.next).toBeGreaterThan(due);
  expect(offered('A')).not.toContain('web 7 w');
});

test('haste gives more actions until it runs out, and a flame adds to the DM', () => {
  const hasted = fight({ A: wand({ use: 'haste', multiplier: 10 }), B: {} });
  hasted.turn('A', 'web 7 w', [40]);
  let actions = 0;
  for (; hasted.standing('A').conditions.length > 0; actions += 1) hasted.turn('A', 'wait');
  expect(actions).toBeGreaterThanOrEqual(11);
  expect(hasted.log).toContain('A: Spark (speed +100%) has ended.');

  const flaming = fight({
    A: {
      ...wand({ use: 'weapon', multiplier: 3 }),
      ranks: { Sword: 60 },
      gear: { weapon: 'Sword' },
    },
    B: {},
  });
  flaming.turn('A', 'web 7 w', [40]);
  flaming.turn('A', 'attack', [50], { defence: 'None' });
  expect(flaming.lost('B')).toBe(10 * 6);
});

function holding(arms, more = {}) {
  const sheet = itemSheet.parse({ arms, ...more });
  const ranks = { Sword: 60, 'Sword Parry': 40, Block: 40 };
  return { ranks, belongings: [{ id: 7, kind: 'item' as const, name: 'Heirloom', sheet }] };
}

test.each([
  [{ weapon: 'Sword' }, undefined, [70, 40], [60, 40]],
  [{ weapon: 'Sword' }, 'Sword Parry', [60, 40], [60, 50]],
  [{ shield: 'Small shield' }, undefined, [60, 40], [60, 60]],
  [{ armour: 'Padded' }, undefined, [60, 40], [50, 40]],
])('a bonus that lasts on %o, to %s, counts in a fight', (arms, skill, attacking, attacked) => {
  const lasting = { spell: { name: 'Charm', bonus: 10, skill } };
  const gear = { weapon: 'Sword' };
  const odds = (A, B) =>
    fight({ A: { ...A, gear, stats: { AG: 90 } }, B: { ...B, gear } }).odds('A', 'attack');
  expect(odds(holding(arms, { lasting }), holding({}))).toEqual(attacking);
  expect(odds(holding({}), holding(arms, { lasting }))).toEqual(attacked);
});

test('a bonus released from a weapon lies on the weapon, not on every roll of its wielder', () => {
  const w = { name: 'Edge', effects: { 'Materia: Bonus +10': true }, HSR: 90, use: 'bonus' };
  const { turn, who, standing } = fight({
    A: holding({ weapon: 'Sword' }, { webs: { w } }),
    B: {},
  });
  turn('A', 'web 7 w', [40]);
  expect(who('A').sheet.lasting).toBeUndefined();
  expect(standing('A').conditions).toEqual(['Edge (+10)']);
});

function mage(design = {}) {
  const sheet = spellSheet.parse({
    effects,
    use: 'damage',
    multiplier: 2,
    foundation: { 'V2 Verse': 2 },
    ...design,
  });
  return {
    stats: { AG: 60, SP: 300 },
    sheet: { skills: { 'Omnis Vis': { bought: 90 } }, spells: { 5: {} } },
    belongings: [{ id: 5, kind: 'spell' as const, name: 'Bolt', sheet }],
  };
}

test('a Web is neither suggested nor released beyond its range', () => {
  const at = (feet, web = {}) =>
    fight({ A: wand({ use: 'damage', multiplier: 4, ...web }), B: { own: { at: feet } } });
  expect(at(50).offered('A')[0]).toBe('web 7 w');
  expect(at(51).offered('A')[0]).toBe('advance');
  expect(at(300, { range: '100 yards' }).offered('A')[0]).toBe('web 7 w');
  expect(() => at(21, { range: '20 feet' }).turn('A', 'web 7 w')).toThrow(
    'B is 21 feet away, and Spark reaches 20.',
  );
});

test('a spell needs its target in range when it is begun and when it is cast', () => {
  const cast = { Mage: mage({ range: '20 feet', area: '20 feet' }), Far: { own: { at: 30 } } };
  expect(() => fight(cast).turn('Mage', 'cast 5')).toThrow('Bolt reaches 20');

  const { turn, who, log } = fight({ ...cast, Near: { own: { at: 20 } } });
  turn('Mage', 'cast 5', [], { target: 0 });
  turn('Near', 'advance', [], { target: 1, feet: -5 });
  turn('Mage', 'finishCasting');
  expect(log.at(-1)).toMatch(/has to give up the spell. Near is 25 feet away/);
  expect(who('Mage').sheet.lost.POW).toBeUndefined();
});

test('a spell takes its AP first, and a wound can cost the preparation', () => {
  const { turn, move, odds, pulse, acting, lost, who } = fight({ Mage: mage(), Foe: {} });
  const [prepared, pow] = odds('Mage', 'cast 5', { preparation: 5 });
  turn('Mage', 'cast 5', [], { preparation: 5 });
  move('Mage', 'hurt', [51], { amount: 1 });
  while (acting() !== 'Mage') move('Foe', 'wait');
  // 15 AP at five a turn.
  expect(pulse()).toBe(64);
  expect(odds('Mage', 'finishCasting')).toEqual([prepared - 5]);
  move('Mage', 'finishCasting', [20, 90]);
  expect(lost('Foe')).toBe(2 * (prepared - 25));
  expect(who('Mage').sheet.lost.POW).toBe(pow);
});

test('a spell that cannot be cast is listed with the reason, and refused', () => {
  const { open, turn } = fight({ Mage: mage({ multiplier: 90 }), Foe: {} });
  const { obstacle } = open()
    .moves(1)
    .find(({ id }) => id === 'cast 5');
  expect(obstacle).toMatch(/^It takes [\d,]+ POW, and Mage has/);
  expect(() => turn('Mage', 'cast 5')).toThrow(obstacle);
});

test('a fight’s modifier counts when a spell is resisted', () => {
  const { turn, lost } = fight({
    A: wand({ use: 'damage', multiplier: 5 }),
    B: { own: { modifier: 10 } },
  });
  turn('A', 'web 7 w', [40, 15]);
  expect(lost('B')).toBe(20 * 5 * 0.8);
});
