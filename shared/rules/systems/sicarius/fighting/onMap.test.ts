import { expect, test } from 'vitest';
import { simulate } from '#shared/rules/encounter/testing.ts';
import { itemSheet } from '../sheets/item.ts';
import { sicariusMode } from './mode.ts';
import { type Cast, situationOf, tracked } from './testing.ts';

/** In feet, on a map 100 feet square with a wall across most of its lower half. */
const at = (x: number, y: number) => ({ own: { spot: { x: x / 100, y: y / 100 } } });
const walls = [{ from: { x: 0, y: 55 }, to: { x: 80, y: 55 } }];
const onMap = (cast: Record<string, Cast>) =>
  tracked({ ...situationOf(cast), map: { width: 100, height: 100, walls } });
const QUICK = { stats: { AG: 90 } };

test('a Web catches friend and foe in its area, but no one behind a wall', () => {
  const web = { name: 'Blast', effects: { 'Omnis Vis: Summon': true }, HSR: 90, use: 'damage' };
  const sheet = itemSheet.parse({
    webs: { w: { ...web, multiplier: 1, range: 'SP in feet', area: '20 feet' } },
  });
  const { turn, lost, odds } = onMap({
    A: { ...QUICK, ...at(10, 50), belongings: [{ id: 7, kind: 'item', name: 'Wand', sheet }] },
    B: at(40, 50),
    Friend: { side: 'A', ...at(45, 45) },
    Sheltered: at(40, 58),
    Far: at(55, 50),
  });
  expect(odds('A', 'web 7 w', { target: 2 })).toEqual([60, 25, 25]);
  expect(() => turn('A', 'web 7 w', [], { aim: '90 10' })).toThrow('That place is 90 feet away');
  turn('A', 'web 7 w', [40, 90, 90], { target: 2 });
  expect(['B', 'Friend', 'Sheltered', 'Far'].map(lost)).toEqual([20, 20, 0, 0]);
});

test('a grenade is rolled against each whom it catches, and uses up ammunition', () => {
  const { turn, lost, standing, open } = onMap({
    A: {
      ...QUICK,
      ...at(10, 20),
      ranks: { Explosives: 90 },
      gear: { ranged: 'Grenade', ammunition: 1 },
    },
    B: at(40, 20),
    C: at(45, 20),
  });
  turn('A', 'attack', [92, 85, 90], { target: 2, weapon: 'Grenade' });
  expect(['B', 'C'].map(lost)).toEqual([0, 50]);
  expect(standing('A').conditions).toContain('0 shots left');
  expect(JSON.stringify(open().moves(1))).not.toContain('Grenade');
});

test('a walk shows its penalty, and the suggested moves lead around a wall to the foe', () => {
  const { open, turn, offered, who, acting, move } = onMap({
    A: { ...QUICK, ...at(70, 52) },
    B: at(70, 57),
  });
  expect(open().walk(1, 20).cost).toMatch(/^−\d+ to skills$/);
  expect(open().walk(1, 5000).obstacle).toContain('more feet in this turn');
  expect(open().walk(2, 5)).toBeUndefined();
  for (let step = 0; step < 9 && offered('A')[0] !== 'attack'; step++) {
    turn('A', 'advance');
    while (acting() === 'B') move('B', 'wait');
  }
  expect(offered('A')[0]).toBe('attack');
  expect(who('A').own.spot.y).toBeGreaterThan(0.55);
});

test('those who close in on one foe each end on a square of their own', () => {
  const band = Object.fromEntries(
    [10, 15, 20].map((x) => [`At ${x}`, { side: 'Band', ...at(x, 20) }]),
  );
  const { who, acting, move, offered } = onMap({ ...band, Foe: at(60, 20) });
  for (let step = 0; step < 30; step++) {
    const closes = acting() !== 'Foe' && offered(acting())[0] === 'advance';
    move(acting(), closes ? 'advance' : 'wait');
  }
  const ends = Object.keys(band).map((name) => who(name).own.spot);
  expect(new Set(ends.map(({ x, y }) => `${x} ${y}`)).size).toBe(3);
  for (const { x, y } of ends) expect(Math.hypot(x - 0.6, y - 0.2)).toBeLessThan(0.075);
});

test('a shut door stops the tracker but not the simulator, which names whoever is walled in', () => {
  const across = (isDoor: boolean) => ({
    ...situationOf({ A: { ...QUICK, ...at(50, 40) }, B: at(50, 70) }),
    map: { width: 100, height: 100, walls: [{ ...walls[0], to: { x: 100, y: 55 }, isDoor }] },
  });
  expect(tracked(across(true)).offered('A')[0]).toBe('wait');
  const { sides } = simulate(sicariusMode, across(true), 20);
  expect(sides[0].wins + sides[1].wins).toBeGreaterThan(15);
  expect(() => simulate(sicariusMode, across(false), 1)).toThrow('A finds no way to any foe');
});
