import { expect, test } from 'vitest';
import { simulate } from '#shared/rules/encounter/testing.ts';
import { itemSheet } from '../sheets/item.ts';
import { spellSheet } from '../sheets/spell.ts';
import { sicariusMode } from './mode.ts';
import { situationOf, tracked } from './testing.ts';

const effects = { 'Omnis Vis: Summon': true };
const soldier = (side, more = {}) => ({
  side,
  ranks: { Sword: 60, 'Sword Parry': 45 },
  gear: { weapon: 'Sword' },
  ...more,
});

function mage(side, design, more = {}) {
  const sheet = spellSheet.parse({
    effects,
    multiplier: 4,
    range: '20 feet',
    foundation: { 'V1 Word': 3 },
    ...design,
  });
  return {
    side,

    sheet: {
      skills: { 'Omnis Vis': { bought: 90 } },
      spells: { 5: {} },
      overrides: { POW: 900, 'rank.Omnis Vis': 170 },
    },
    stats: { SP: 300, AG: 60 },
    belongings: [{ id: 5, kind: 'spell' as const, name: 'Word', sheet }],
    ...more,
  };
}

const situation = (cast, tactics = 'spread', morale = 'fearless' as const, more = {}) => ({
  ...situationOf(cast),
  sides: [{ side: 'Us', tactics, morale }],
  ...more,
});

test('a caster changes the odds, at a cost in POW', () => {
  const cast = {
    Mage: mage('Us', { use: 'damage', multiplier: 8 }),
    A: soldier('Us'),
    B: soldier('Them'),
    C: soldier('Them'),
  };
  const [casting, silent] = ['spread', 'thrifty'].map((tactics) =>
    simulate(sicariusMode, situation(cast, tactics), 200),
  );
  expect(casting.sides[0].wins - silent.sides[0].wins).toBeGreaterThan(60);
  expect([casting, silent].map(({ combatants }) => combatants[0].spent.has('POW'))).toEqual([
    true,
    false,
  ]);
});

test('a healer walks to the friend who is worst off, and heals them', () => {
  const hurt = (LIF, at) => soldier('Us', { sheet: { lost: { LIF } }, own: { at } });
  const cast = {
    Mage: mage('Us', { use: 'healing' }),
    Scratched: hurt(110, 0),
    Mauled: hurt(180, -25),
    Foe: soldier('Them', { own: { at: 5000 } }),
  };
  const { turn, move, offered, acting, lost, who } = tracked(situation(cast));
  const suggested = () => {
    while (acting() !== 'Mage') move(acting(), 'wait');
    return offered('Mage')[0];
  };
  turn('Mage', suggested());
  expect(who('Mage').own.at).toBe(-5);
  expect(suggested()).toBe('cast 5');
  turn('Mage', 'cast 5');
  turn('Mage', suggested(), [10]);
  expect(lost('Scratched')).toBe(110);
  expect(lost('Mauled')).toBeLessThan(100);
});

test('bleeding that would soon fell a friend is bound first', () => {
  const bleeding = (LIF) =>
    tracked(
      situation({
        A: soldier('Us', { stats: { AG: 90 } }),
        B: soldier('Us', { sheet: { lost: { LIF } }, own: { bleeding: 10 } }),
        C: soldier('Them'),
      }),
    ).offered('A')[0];
  expect([bleeding(169), bleeding(170)]).toEqual(['attack', 'bind']);
});

test('a side that takes prisoners kills fewer', () => {
  const wrestler = soldier('Us', { ranks: { Sword: 120, Grapple: 160 }, stats: { MI: 120 } });
  const [striking, seizing] = ['spread', 'grapple'].map(
    (tactics) =>
      simulate(sicariusMode, situation({ wrestler, foe: soldier('Them') }, tactics), 60)
        .combatants[1],
  );
  expect(seizing.down).toBeGreaterThan(45);
  expect(seizing.dead).toBeLessThan(striking.dead / 2);
});

test('those who flee are counted apart from those who fall', () => {
  const cast = { A: soldier('Us'), B: soldier('Them'), C: soldier('Them'), D: soldier('Them') };
  const { combatants, sides } = simulate(
    sicariusMode,
    situation(cast, 'spread', 'shaky' as never),
    100,
  );
  const [{ fled, down }] = combatants;
  expect(fled).toBeGreaterThan(15);
  expect(fled + down + sides[0].wins).toBe(100);
});

test('ammunition and charges run out, and are full again in the next fight', () => {
  const web = {
    name: 'Spark',
    effects,
    HSR: 400,
    use: 'damage',
    multiplier: 1,
    range: '100 yards',
  };
  const archer = {
    side: 'Us',
    ranks: { Bow: 30 },
    gear: { ranged: 'Bow', ammunition: 2 },
    belongings: [
      { id: 7, kind: 'item' as const, name: 'Wand', sheet: itemSheet.parse({ webs: { web } }) },
    ],
  };
  const giant = soldier('Them', { stats: { EN: 900, MAS: 900 }, own: { at: 200 } });
  const { spent } = simulate(sicariusMode, situation({ archer, giant }), 5).combatants[0];
  expect([spent.get('Shots'), spent.get('Spark')]).toEqual([10, 5]);
});

test('on a map, a blast is held back while a friend stands in it or a wall is in the way', () => {
  const at = (feet) => ({ own: { spot: { x: feet / 100, y: 0.5 } } });
  const suggested = (friendAt, walls = []) => {
    const cast = {
      Mage: mage('Us', { use: 'damage', area: '20 feet' }, at(30)),
      Friend: soldier('Us', at(friendAt)),
      Foe: soldier('Them', at(50)),
    };
    const map = { width: 100, height: 100, walls };
    return tracked(situation(cast, 'spread', 'fearless', { map })).offered('Mage')[0];
  };
  const wall = { from: { x: 42, y: 30 }, to: { x: 42, y: 70 } };
  expect([suggested(10), suggested(45), suggested(10, [wall])]).toEqual([
    'cast 5',
    'advance',
    'advance',
  ]);
});
