import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toChoice } from '#shared/rules/form/field.ts';
import { Refusal } from '#shared/refusal.ts';
import { Charts } from '#shared/rules/chart.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { withCount } from '#shared/rules/encounter/fairFight.ts';
import { makeMove, sidesLeft } from '#shared/rules/encounter/play.ts';
import { addTallies, percentOf, Simulation } from '#shared/rules/encounter/simulate.ts';
import { QuietRoller } from '#shared/rules/world/roller.ts';
import { itemSheet } from '../sheets/item.ts';
import { spellSheet } from '../sheets/spell.ts';
import { sicariusMode } from './mode.ts';
import { situationOf, tracked } from './testing.ts';

const ranks = {
  Sword: 70,
  Knife: 70,
  Bow: 70,
  Bolos: 90,
  Nets: 60,
  Bash: 60,
  Grapple: 70,
  Evade: 40,
  'Sword Parry': 55,
  'Dual Weapon': 50,
};
const spark = {
  name: 'Spark',
  effects: { 'Omnis Vis: Summon': true },
  HSR: 120,
  use: 'burn',
  multiplier: 3,
};
const brawl = () =>
  situationOf({
    Duellist: {
      side: 'Us',
      ranks,
      gear: { weapon: 'Sword', offHand: 'Knife', ranged: 'Net', poison: 'Poppy milk' },
      own: { luck: 'Against any wound' },
    },
    Seer: {
      side: 'Us',
      ranks: { 'PSI Assault': 110, 'Mind Grapple': 80 },
      sheet: { fatigue: 49, shield: { absorbs: 20, until: 30 } },
      belongings: [
        { id: 7, kind: 'item', name: 'Wand', sheet: itemSheet.parse({ webs: { w: spark } }) },
      ],
    },
    Archer: { side: 'Them', ranks, gear: { ranged: 'Bow' }, own: { at: 90, ambush: 'Yes' } },
    Gaucho: { side: 'Them', ranks, gear: { ranged: 'Bolo', armour: 'Mail' } },
    Knight: { side: 'Them', ranks, gear: { weapon: 'Force blade', shield: 'Small shield' } },
  });

function simulate(situation, runs, seed = 1, first = 0) {
  const simulation = new Simulation(sicariusMode, situation, false, new Charts(), seed);
  for (let run = first; run < runs; run += 1) simulation.play(run);
  return simulation.tally;
}

test('fights shared among threads add up to the same tally', () => {
  const halves = addTallies(simulate(brawl(), 25), simulate(brawl(), 60, 1, 25));
  expect(halves).toEqual(simulate(brawl(), 60));
});

test.each([
  ['an open mind', {}, true],
  ['a strong spirit', { stats: { SP: 250 } }, false],
  ['a guarded mind', { sheet: { lasting: { w: { name: 'Ward', guard: 200, until: 99 } } } }, false],
])('a psychic weighs an assault on %s against a sword', (_, foe, assaults) => {
  const table = tracked(
    situationOf({
      Seer: {
        side: 'Us',
        stats: { AG: 100, DX: 100 },
        ranks: { 'PSI Assault': 150, Sword: 50 },
        gear: { weapon: 'Sword' },
      },
      Foe: { side: 'Them', ...foe },
    }),
    [],
    new QuietRoller(new Dice(3)),
  );
  expect(table.offered('Seer')[0]).toBe(assaults ? 'psi' : 'attack');
});

/** The brawl with a caster who has a spell of each use, in which each side has its own ways. */
function ordered(tactics, morale) {
  const situation = brawl();
  const [, seer] = situation.combatants;
  for (const [index, use] of ['healing', 'shielding', 'damage', 'hinder'].entries()) {
    const design = { ...spark, use, range: '20 feet', multiplier: 6, foundation: { 'V1 Word': 3 } };
    seer.belongings.push({
      id: 10 + index,
      kind: 'spell',
      name: use,
      sheet: spellSheet.parse(design),
    });
    seer.sheet.spells = { ...seer.sheet.spells, [10 + index]: {} };
  }
  seer.sheet.skills['Omnis Vis'] = { bought: 90 };
  Object.assign(seer.sheet.overrides, { 'rank.Omnis Vis': 170, POW: 400 });
  const sides = ['Us', 'Them'].map((side) => ({ side, tactics, morale }));
  return { ...situation, sides };
}

test.each([
  ['spread', 'fearless'],
  ['focus', 'shaky'],
  ['grapple', 'steady'],
  ['thrifty', 'fearless'],
])(
  'with the tactics %s and the morale %s, the simulator fights as the tracker does when Enter is held down',
  (tactics, morale) => {
    const autopilot = sicariusMode.autopilot(
      ordered(tactics, morale),
      { charts: new Charts(), dice: new QuietRoller(new Dice(3)) },
      false,
    );
    const dice = new QuietRoller(new Dice(3));
    for (let run = 0; run < 3; run += 1) {
      const { combatants } = brawl();
      const table = tracked(ordered(tactics, morale), [], dice);
      const fates = () => {
        const fight = table.open();
        return combatants.map(({ id }) => fight.standing(id).fate);
      };
      while (
        table.acting() &&
        (sidesLeft(combatants, fates()).length > 1 ||
          table.offered(table.acting()).includes('pass'))
      ) {
        const [suggested] = table.offered(table.acting());
        makeMove(table.open(dice), table.who(table.acting()), suggested, {});
      }
      const endings = fates().map((fate, index) =>
        table.who(combatants[index].name).own.gone && fate === 'down' ? 'fled' : fate,
      );
      expect(autopilot.play()).toEqual({ seconds: table.pulse(), fates: endings });
    }
    // No move that it chooses is ever refused.
    expect(simulate(ordered(tactics, morale), 150).runs).toBe(150);
  },
);

test('any moves, in any order, leave a fight that can be stored and carried on', async () => {
  const property = fc.property(fc.nat(), (seed) => {
    const choice = new Dice(seed);
    const dice = new QuietRoller(choice);
    const table = tracked(brawl(), [], dice);
    for (let step = 0; step < 60 && table.acting(); step += 1) {
      const fight = table.open(dice);
      const by = table.who(table.acting());
      const move = choice.pick(fight.moves(by.id).filter(({ id }) => id !== 'leave'));
      const answers = move.fields.map((field) => [
        field.key,
        field.type === 'choice' ? toChoice(choice.pick(field.options)).value : choice.roll(40),
      ]);
      try {
        makeMove(fight, by, move.id, Object.fromEntries(answers));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      expect(sicariusMode.schemas.sheet.safeParse(by.sheet).error).toBeUndefined();
      expect(sicariusMode.schemas.own.safeParse(by.own).error).toBeUndefined();
    }
    expect(table.log.join()).not.toMatch(/NaN|undefined/);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('equal sides win equally often, and one foe more or fewer tips it', () => {
  const soldier = (side) => ({ side, ranks, gear: { weapon: 'Sword' } });
  const even = situationOf({
    A: soldier('Us'),
    B: soldier('Us'),
    C: soldier('Them'),
    D: soldier('Them'),
  });
  const wins = (situation) => percentOf('', simulate(situation, 2000).sides[0].wins, 2000);
  const { percent, margin } = wins(even);
  expect(Math.abs(percent.value - 50)).toBeLessThan(margin);
  expect(wins(withCount(even, 4, 0)).percent.value).toBeGreaterThan(75);
  expect(wins(withCount(even, 4, 2)).percent.value).toBeLessThan(30);
});

test('a seed repeats its tally, and the situation is left as it was', () => {
  const situation = brawl();
  expect(simulate(situation, 50)).toEqual(simulate(situation, 50));
  expect(simulate(situation, 50, 2)).not.toEqual(simulate(situation, 50));
  expect(situation).toEqual(brawl());
});

test('what never happened still has a margin', () => {
  expect(percentOf('', 0, 100)).toMatchObject({ percent: { value: 0 }, margin: 3.7 });
  expect(percentOf('', 5000, 10_000).margin).toBe(1);
});
