import { expect, test } from 'vitest';
import { RecordingRoller } from '#shared/rules/world/roller.ts';
import { fight, situationOf, tracked } from './testing.ts';

const grapple = { weapon: 'Grapple' };

test('the book’s grapple: a hold of 46 is broken at once, and wears off by 5 a pulse', () => {
  const { turn, move, standing, offered, pulse } = fight({
    John: { stats: { MI: 61, AG: 60 }, ranks: { Grapple: 80 } },
    Foe: { stats: { MI: 73 }, ranks: { Evade: 70 } },
  });
  turn('John', 'attack', [24, 60, 73, 72], grapple);
  const at = pulse();
  expect(standing('Foe').conditions).toEqual(['Shaken (−41)']);
  expect(offered('Foe')).toEqual(['pass', 'react']);
  move('Foe', 'pass');
  turn('John', 'wait');
  expect(standing('Foe').conditions).toEqual([`Shaken (−${41 - 5 * (pulse() - at)})`]);
});

test('a pinned foe cannot defend, is crushed once a turn, and is freed when the holder falls', () => {
  const { turn, move, lost, standing, offered } = fight({
    Bear: { stats: { MI: 90, AG: 200 }, ranks: { Grapple: 80 } },
    Man: { stats: { AG: 5 } },
  });
  turn('Bear', 'attack', [20, 90, 50, 50], grapple);
  expect(standing('Man').conditions).toEqual(['Pinned by Bear (−60)']);
  turn('Bear', 'crush');
  expect(lost('Man')).toBe(45);
  expect(offered('Bear')).not.toContain('crush');
  turn('Bear', 'attack', [50, 50, 50], grapple);
  expect(standing('Man').conditions).toEqual(['Held by Bear (−30)']);
  move('Bear', 'hurt', [], { amount: 999, kind: 'Past armour' });
  expect(standing('Man').conditions[0]).toMatch(/^Shaken/);
});

test('a Bash is MAS against MAS, and a quarter of MAS in damage fells until an EN roll', () => {
  const { turn, lost, log } = fight({
    A: { stats: { AG: 200, MAS: 70 }, ranks: { Bash: 60 } },
    B: { stats: { AG: 1 } },
  });
  // Margin 20: (70 + 20 − 40) against (50 − 40). Then 7 feet, and an EN roll on each of two pulses.
  turn('A', 'attack', [40, 90, 40, 40, 7, 51, 50], { weapon: 'Bash' });
  expect([lost('A'), lost('B')]).toEqual([5, 20]);
  expect(log).toContain('B is knocked back 7 feet and falls.');
  expect(log.at(-1)).toBe('B gets up.');
});

test('a tied Bash costs each a fifth of the other’s MAS, and a failed one is answered at +10', () => {
  const { turn, lost, odds, acting } = fight({
    A: { stats: { AG: 200 }, ranks: { Bash: 60 } },
    B: { ranks: { Sword: 40 }, gear: { weapon: 'Sword' } },
  });
  turn('A', 'attack', [40, 90, 60, 40], { weapon: 'Bash' });
  expect([lost('A'), lost('B')]).toEqual([10, 10]);
  turn('A', 'attack', [61], { weapon: 'Bash' });
  expect(acting()).toBe('B');
  expect(odds('B', 'react')[0]).toBe(50);
});

test('a bolo entangles on a second roll under its margin: AG and DX halve, and −40 besides', () => {
  const thrower = { stats: { MAS: 63, AG: 200 }, ranks: { Bolos: 56 }, gear: { ranged: 'Bolo' } };
  const throwing = { weapon: 'Bolo', defence: 'None' };
  const { turn, lost, odds, standing } = fight({ John: thrower, Hector: { ranks: { Evade: 70 } } });
  turn('John', 'attack', [35, 21], throwing);
  expect(lost('Hector')).toBe(21);
  expect(odds('John', 'attack', { weapon: 0 })[1]).toBe(70 - 8 - 40);
  turn('Hector', 'untangle', [26]);
  turn('Hector', 'untangle', [25]);
  expect(standing('Hector').conditions).toEqual([]);

  const giant = fight({ John: thrower, Ox: { stats: { MAS: 127 } } });
  giant.turn('John', 'attack', [35], throwing);
  expect(giant.standing('Ox').conditions).toEqual([]);
});

const netter = {
  stats: { AG: 60 },
  ranks: { Nets: 81, Knife: 89 },
  gear: { weapon: 'Knife', ranged: 'Net' },
};
const netting = { weapon: 'Net', defence: 'None' };

test('a net takes its margin off AG and DX, tightens on a bad struggle and can be cut', () => {
  const { turn, standing, lost, offered } = fight({ Joe: netter, Prey: {} });
  turn('Joe', 'attack', [23], netting);
  expect(standing('Prey').conditions).toEqual(['Trapped in a net (−58)']);
  turn('Prey', 'untangle', [17]);
  turn('Prey', 'untangle', [18, 2]);
  expect(standing('Prey').conditions).toEqual(['Trapped in a net (−60)']);
  turn('Joe', 'free', [48]);
  turn('Joe', 'cut', [90]);
  expect(lost('Prey')).toBe(30);
  turn('Joe', 'cut', [20]);
  expect(standing('Prey').conditions).toEqual([]);
  expect(offered('Joe')).not.toContain('cut');
});

test('at AG −50 a net suffocates, 1 LIF a pulse', () => {
  const { turn, lost, pulse } = fight({
    Joe: { ...netter, ranks: { Nets: 110 } },
    Prey: { stats: { AG: 40 } },
  });
  const at = pulse();
  turn('Joe', 'attack', [20], netting);
  turn('Joe', 'wait');
  expect(lost('Prey')).toBe(pulse() - at);
  expect(lost('Prey')).toBeGreaterThan(0);
});

test('the book’s PSI Assault does 40 past armour for 20 POW, and a bad failure costs dice', () => {
  const { turn, who } = fight({
    Rex: { stats: { AG: 60 }, ranks: { 'PSI Assault': 81 } },
    Foe: { stats: { SP: 65 }, gear: { armour: 'Plate' } },
  });
  turn('Rex', 'psi', [16], { link: 70, pool: 'POW' });
  turn('Rex', 'psi', [86, 11], { link: 70 });
  expect(who('Foe').sheet.lost).toEqual({ POW: 40 });
  expect(who('Rex').sheet.lost).toEqual({ POW: 20 + 21 });
});

test('a held mind neither acts nor defends, until its holder is hurt', () => {
  const { turn, move, odds, acting, standing } = fight({
    Seer: { side: 'Us', stats: { AG: 200 }, ranks: { 'Mind Grapple': 90 } },
    Foe: {},
    Thug: { side: 'Us' },
  });
  turn('Seer', 'seizeMind', [50, 50, 50, 3, 4], { target: 2 });
  expect(acting()).toBe('Thug');
  expect(odds('Thug', 'attack')).toHaveLength(1);
  turn('Seer', 'holdMind', [50, 50, 1, 1]);
  expect(standing('Foe').conditions).toEqual(['Mind held by Seer']);
  move('Seer', 'hurt', [], { amount: 1 });
  expect(standing('Foe').conditions).toEqual([]);
});

test('an ambush acts first, on the unaware, who do nothing for its margin in pulses', () => {
  const situation = situationOf({
    Lurker: { ranks: { Bushwhack: 60 }, own: { ambush: 'Yes' } },
    Mark: { stats: { AG: 200 } },
  });
  const { acting, odds, pulse, turn } = tracked(situation, [], new RecordingRoller([1, 1, 48]));
  expect([acting(), pulse()]).toEqual(['Lurker', 1]);
  expect(odds('Lurker', 'attack')).toHaveLength(1);
  while (acting() === 'Lurker') turn('Lurker', 'wait');
  expect(pulse()).toBe(13);
});
