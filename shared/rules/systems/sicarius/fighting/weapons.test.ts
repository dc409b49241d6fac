import { expect, test } from 'vitest';
import { fight } from './testing.ts';

// The first to act, with LIF enough that no blow here is grievous.
const quick = { AG: 60, EN: 500 };
const swordsman = { stats: quick, ranks: { Sword: 84 }, gear: { weapon: 'Sword' } };
const parrier = { stats: { EN: 500 }, ranks: { 'Sword Parry': 68 }, gear: { weapon: 'Sword' } };

test('the book’s exchange: any successful parry stops the sword, and a failed one costs 228', () => {
  const { turn, lost } = fight({ A: swordsman, B: parrier });
  turn('A', 'attack', [8, 21]);
  turn('A', 'attack', [84]);
  expect(lost('B')).toBe(0);
  turn('A', 'attack', [8, 69]);
  expect(lost('B')).toBe(228);
});

test('an overridden chance counts in a fight as it does on the sheet', () => {
  const { odds } = fight({
    A: { ...swordsman, sheet: { overrides: { 'rank.Sword': 84, 'chance.Sword': 30 } } },
    B: { ...parrier, sheet: { overrides: { 'chance.Sword Parry': 90 } } },
  });
  expect(odds('A', 'attack')).toEqual([30, 90]);
});

test('a campaign can have the defence’s margin come off a weapon’s', () => {
  const edit = { chart: 'sicarius.fighting', row: 'Margins subtract', column: 'Value', value: 1 };
  const { turn, lost } = fight({ A: swordsman, B: parrier }, [edit]);
  turn('A', 'attack', [8, 21]);
  expect(lost('B')).toBe((76 - 47) * 3);
});

test('actions are spread over the 20 pulses by QIC + QM, the quicker first', () => {
  const { acting, move, pulse } = fight({
    A: { gear: { weapon: 'Sword' } },
    B: { stats: { AG: 51, DX: 52 }, gear: { weapon: 'Greatsword' } },
  });
  const order = [];
  while (pulse() <= 20) {
    order.push(`${acting()}${pulse()}`);
    move(acting(), 'wait');
  }
  expect(order).toEqual(['A5', 'B10', 'A10', 'A15', 'B20', 'A20']);
});

test.each([
  ['Evade', {}, 'Bow', 20],
  ['Evade', {}, 'Javelin', 80],
  ['Weapon', { weapon: 'Sword' }, 'Javelin', 40],
  ['Weapon', { weapon: 'Sword' }, 'Bow', 8],
  ['Weapon', { weapon: 'Knife' }, 'Sword', 40],
  ['Shield', { shield: 'Great shield' }, 'Sword', 110],
  ['Shield', { shield: 'Main gauche' }, 'Javelin', 42],
])('%s with %o against a %s has the chance %i', (defence, gear, weapon, chance) => {
  const { odds } = fight({
    A: { stats: { AG: 200 }, gear: { [weapon === 'Sword' ? 'weapon' : 'ranged']: weapon } },
    B: { ranks: { Evade: 80, 'Sword Parry': 80, Block: 80 }, gear },
  });
  expect(odds('A', 'attack', { defence, weapon: weapon === 'Sword' ? 0 : 1 })[1]).toBe(chance);
});

test.each([
  [30, 50],
  [60, 60],
])(
  'after evading an attacker of AG %i, whose pulse is 3 or 6 earlier, the chance is %i',
  (AG, chance) => {
    const { turn, odds } = fight({
      A: { ...swordsman, stats: { AG } },
      B: { ranks: { Sword: 60, Evade: 90 }, gear: { weapon: 'Sword' }, stats: { AG: 10 } },
    });
    turn('A', 'attack', [50, 50]);
    if (AG === 60) turn('A', 'wait');
    expect(odds('B', 'attack')[0]).toBe(chance);
  },
);

test('the book’s breakage: 2 PB weaker and parried by 2 breaks on 40 or less', () => {
  const duel = () =>
    fight({
      Kogar: { stats: quick, ranks: { Club: 67 }, gear: { weapon: 'Mace' } },
      Jak: { stats: { AG: 20 }, ranks: { 'Stave Parry': 58 }, gear: { weapon: 'Quarterstaff' } },
    });
  const [lucky, unlucky] = [duel(), duel()];
  lucky.turn('Kogar', 'attack', [56, 45, 41]);
  unlucky.turn('Kogar', 'attack', [56, 45, 40]);
  expect(lucky.standing('Jak').conditions).toEqual([]);
  expect(unlucky.standing('Jak').conditions).toEqual(['Quarterstaff broken']);
  unlucky.turn('Jak', 'attack', [95]);
  expect(unlucky.log.at(-1)).toContain('with Fists');
});

test('a Force Blade cuts its wielder past a miss of 50, and destroys a close parry', () => {
  const { turn, lost, who } = fight({
    A: { stats: quick, ranks: { 'Force Blade': 24 }, gear: { weapon: 'Force blade' } },
    B: parrier,
  });
  turn('A', 'attack', [90]);
  expect(who('A').sheet).toMatchObject({ lost: { LIF: 16 * 8 }, wounds: { burn: 128 } });
  turn('A', 'attack', [20, 14]);
  expect(who('B').sheet.gear.broken).toBeUndefined();
  turn('A', 'attack', [20, 15]);
  expect(who('B').sheet.gear.broken).toEqual({ weapon: 'Sword' });
  expect(lost('B')).toBe(0);
});

test('Dual Weapon answers a parry with the other weapon, and a failure by 29 gives +15', () => {
  const { turn, move, odds, acting, log, lost } = fight({
    A: swordsman,
    B: {
      stats: { AG: 10 },
      ranks: { 'Sword Parry': 68, Knife: 70, 'Dual Weapon (Knife/Sword)': 61 },
      gear: { weapon: 'Sword', offHand: 'Knife' },
    },
  });
  turn('A', 'attack', [8, 21]);
  move('B', 'react', [90]);
  expect(acting()).toBe('A');
  expect(odds('A', 'attack')[0]).toBe(99);
  turn('A', 'attack', [8, 21]);
  move('B', 'react', [14, 60, 95]);
  expect(log).toContain('B attacks A with Knife, rolls 60 and is on target by 10.');
  expect(lost('A')).toBe(20);
});

test('a blow meets the Shield, then armour, and a great one is grievous and bleeds each turn', () => {
  const { turn, lost, who, pulse, standing } = fight({
    A: swordsman,
    B: { gear: { armour: 'Mail' }, sheet: { shield: { absorbs: 12, until: 1000 } } },
  });
  turn('A', 'attack', [34, 100], { defence: 'None' });
  expect(lost('B')).toBe(150 - 12 - 35);
  expect(who('B').sheet.shield).toBeUndefined();
  expect(standing('B').conditions).toEqual(['Cut artery', 'Bleeds 20 a turn']);
  while (pulse() <= 20) turn('A', 'wait');
  expect(lost('B')).toBe(123);
  turn('A', 'bind');
  while (pulse() <= 40) turn('A', 'wait');
  expect(lost('B')).toBe(123);
});

test.each([
  [199, 'up'],
  [200, 'down'],
  [299, 'down'],
  [300, 'dead'],
])('%i damage to LIF 200 leaves a being %s', (amount, fate) => {
  const { move, standing } = fight({ A: {}, B: {} });
  move('B', 'hurt', [], { amount, kind: 'Past armour' });
  expect(standing('B').fate).toBe(fate);
});

test.each([
  [[60, 1], 200, 1],
  [[51], 93, 10],
  [[30], 18, 31],
  [[61, 7], 375, 7],
])(
  'Luck 61 rolling %o against a killing blow of 375 leaves %i, for %i Luck',
  (rolls, damage, spent) => {
    const { move, who, offered } = fight({
      A: {},
      B: { stats: { LU: 61 }, own: { luck: 'Against a felling blow' } },
    });
    move('B', 'hurt', [], { amount: 375 });
    expect(offered('B')).toEqual(['react', 'pass']);
    move('B', 'react', rolls);
    expect(who('B').sheet.lost).toEqual({ LIF: damage, LU: spent });
  },
);

test('moving a share of MR costs as much on skills until the turn ends, and tires by pace', () => {
  const { turn, odds, who, pulse } = fight({
    A: { ...swordsman, stats: {} },
    B: { stats: { AG: 1, DX: 1 }, own: { at: 130 } },
  });
  expect(() => turn('A', 'attack')).toThrow('B is 130 feet away, and Sword reaches 5.');
  expect(() => turn('A', 'advance', [], { feet: 501 })).toThrow('A can move 500 more feet');
  turn('A', 'advance', [], { feet: 125 });
  expect(odds('A', 'attack')[0]).toBe(84 - 25);
  turn('A', 'attack', [90]);
  while (pulse() <= 20) turn('A', 'wait');
  expect(odds('A', 'attack')[0]).toBe(84);
  expect(who('A').sheet.fatigue).toBe(2 * 4);
});

test('fatigue tells above EN and fells at twice EN', () => {
  const { turn, odds, standing, pulse } = fight({
    A: { ...swordsman, stats: { AG: 60 }, sheet: { fatigue: 98 } },
    B: {},
  });
  expect(odds('A', 'attack')[0]).toBe(84 - 50);
  turn('A', 'attack', [90]);
  while (pulse() <= 20) turn('B', 'wait');
  expect(standing('A')).toMatchObject({ fate: 'down', conditions: ['Collapsed from fatigue'] });
});

test('poison on a blade is saved against at EN − half its level, and an antidote leaves a quarter', () => {
  const { turn, lost } = fight({
    A: { ...swordsman, gear: { weapon: 'Sword', poison: 'Adder venom' } },
    B: {},
  });
  turn('A', 'attack', [83, 35], { defence: 'None' });
  expect(lost('B')).toBe(3 + 30);
  turn('A', 'attack', [83, 36], { defence: 'None' });
  expect(lost('B')).toBe(6 + 90);
  turn('B', 'antidote');
  expect(lost('B')).toBe(6 + 22);
});

test('an item takes the place of the sheet’s weapon, with its bonuses', () => {
  const sheet = { webs: {}, arms: { weapon: 'Sword', attack: 6, extraDM: 2 } };
  const belongings = [{ id: 9, kind: 'item' as const, name: 'Widow', sheet }];
  const { turn, lost } = fight({
    A: { ...swordsman, gear: { weapon: 'Knife' }, belongings },
    B: parrier,
  });
  turn('A', 'attack', [80], { defence: 'None' });
  expect(lost('B')).toBe(10 * 5);
});

test.each([
  ['Cairnfolk', 'Sword'],
  ['Elf', 'Sword'],
  ['Wolf', 'Fangs'],
])('with no background and no gear, the species %s fights with: %s', (species, weapon) => {
  const skills = { Sword: { bought: 60 }, Bite: { bought: 10 } };
  const { standing } = fight({ A: { sheet: { species, skills } }, B: {} });
  expect(standing('A').figures[1]?.label).toBe(weapon);
});
