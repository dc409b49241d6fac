import { range, sumBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { expectChance, simulate, situationFor } from '#shared/rules/encounter/testing.ts';
import { chanceToReach } from '../dice.ts';
import { reverseMode } from './reverse.ts';

const fighter = (skills, damage = 50) => ({ sheet: { skills, arms: { damage } } });
const play = (cast, runs, sides = []) =>
  simulate(reverseMode, situationFor(reverseMode, cast, { sides }), runs);

test('a duel that the first blow decides goes to whoever wins the initiative', () => {
  const killer = (Initiative) => fighter({ Attack: 900, Initiative }, 900);
  const exactly = (total) => chanceToReach(total) - chanceToReach(total + 1);
  // A tie goes to whoever was added first.
  const exact = sumBy(range(1, 600), (theirs) => exactly(theirs) * chanceToReach(theirs - 30));
  const { sides, runs, lengths } = play({ Quick: [killer(30)], Slow: [killer(0)] }, 2000);
  expectChance(sides[0].wins, runs, exact);
  expect([...lengths.keys()]).toEqual([3]);
});

const soldier = fighter({ Attack: 80, Defence: 70 });

test('those with poor morale flee where others die, and stay away', () => {
  const cast = { Us: [soldier, soldier, soldier], Them: [soldier] };
  const [brave, shaky] = ['fearless', 'shaky'].map(
    (morale) => play(cast, 60, [{ side: 'Them', tactics: 'spread', morale }]).combatants[3],
  );
  expect(brave.fled).toBe(0);
  expect(shaky.fled).toBeGreaterThan(15);
  expect(shaky.spent.get('LP')).toBeLessThan(brave.spent.get('LP'));
});

test('a tactician tips an even fight, and two sides that both wait have no winner', () => {
  const planner = fighter({ Attack: 80, Defence: 70, Tactics: 150 });
  expect(
    play({ Us: [planner, soldier], Them: [soldier, soldier] }, 100).sides[0].wins,
  ).toBeGreaterThan(70);
  const waiting = ['Us', 'Them'].map((side) => ({ side, tactics: 'riposte', morale: 'fearless' }));
  expect(play({ Us: [soldier], Them: [soldier] }, 1, waiting).sides).toMatchObject([
    { wins: 0 },
    { wins: 0 },
  ]);
});

test('on a map, a swordsman has to cross the field while an archer shoots', () => {
  const at = (x, arms) => ({
    sheet: { skills: { Attack: 900 }, arms: { damage: 900, ...arms } },
    own: { spot: { x, y: 0.5 } },
  });
  const map = { width: 200, height: 50, walls: [] };
  const duel = (arms) =>
    simulate(reverseMode, situationFor(reverseMode, { A: [at(0, arms)], B: [at(1)] }, { map }), 20);
  expect(duel({ range: 'Long' }).sides[0].wins).toBe(20);
  // At 20 metres a round each, they meet in the second round.
  expect([...duel({}).lengths.keys()]).toEqual([6]);
});
