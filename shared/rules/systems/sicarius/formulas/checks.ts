import { z } from 'zod';
import { Charts } from '#shared/rules/chart.ts';
import { chanceOf } from '#shared/rules/dice/infinite.ts';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { marginsSubtract } from '../charts/rulings.ts';
import { amount, difficulty, percentile, rank, roll, signed, stat, techLevel } from '../inputs.ts';

export const D10_MEAN = 5.5;

export function judge(
  chance: number,
  rolled: number,
): { success: Figure<boolean>; margin: Figure } {
  const terms = { Chance: chance, Roll: rolled };
  return {
    success: figure('Success', rolled <= chance, 'The roll is at or under the chance', terms),
    margin: figure('Margin', chance - rolled, 'Chance − roll', terms),
  };
}

/** The margin of a success; a failure counts as 0. */
export function successMargin(chance: number, rolled: number): number {
  return Math.max(0, chance - rolled);
}

const check = defineRule({
  name: 'sicarius.check',
  title: 'Skill or stat roll',
  section: '4.03',
  input: z.strictObject({ rank, difficulty: difficulty.default(0), roll }),
  run(given) {
    const chance = chanceOf('Chance', 'SR + DF', { SR: given.rank, DF: given.difficulty });
    return { chance, ...judge(chance.value, given.roll) };
  },
});

const contest = defineRule({
  name: 'sicarius.contest',
  title: 'Stat against stat',
  section: '4.05',
  input: z.strictObject({
    first: signed('The first stat'),
    firstRoll: roll,
    second: signed('The second stat'),
    secondRoll: roll,
  }),
  run: (given) => ({
    lead: sumOf('Lead of the first side', "Each side's stat − its roll, compared", {
      'First margin': given.first - given.firstRoll,
      'Less the second margin': given.secondRoll - given.second,
    }),
  }),
});

/** None unless the d100 is under Luck. */
export const pointsOfLuck = (luck: number, d100: number): number => Math.max(0, luck - d100);

const luck = defineRule({
  name: 'sicarius.luck',
  title: 'Luck roll',
  section: '4.06',
  input: z.strictObject({
    luck: stat('Luck'),
    roll: percentile('The roll'),
    failureRoll: z.number().int().min(1).max(10).optional(),
  }),
  run(given): Record<string, Figure<number | boolean>> {
    const terms = { Luck: given.luck, Roll: given.roll };
    const granted = pointsOfLuck(given.luck, given.roll);
    const success = figure('Success', granted > 0, 'A d100 under Luck', terms);
    const points = figure('Points of luck', granted, 'Luck − roll on a success', terms);
    const spent = success.value ? granted : given.failureRoll;
    // What a failure costs is unknown until its d10 is given.
    if (spent === undefined) return { success, points };
    const luckAfter = sumOf('Luck left', 'Luck − the points, or − 1d10 after a failure', {
      Luck: given.luck,
      Spent: -Math.min(spent, given.luck),
    });
    return { success, points, luckAfter };
  },
});

export const techPenalty = defineRule({
  name: 'sicarius.techPenalty',
  title: 'Unfamiliar technology',
  section: '5.10',
  input: z.strictObject({ userTech: techLevel, itemTech: techLevel }),
  run: ({ userTech, itemTech }) => ({
    modifier: figure(
      'Skill modifier',
      itemTech > userTech ? 2 * (userTech - itemTech) : itemTech - userTech,
      "−2 for each TL above the user's, −1 for each below",
      { "User's TL": userTech, "Item's TL": itemTech },
    ),
  }),
});

const exchange = {
  attackChance: signed('The attack chance'),
  attackRoll: roll,
  defenceChance: signed('The defence chance'),
  defenceRoll: roll,
};

/** What is left of an attack's margin. A defence that succeeds stops it all, unless margins subtract. */
export function pastDefence(attack: number, defence: number, subtracts: boolean): number {
  if (defence < 0) return Math.max(0, attack);
  return subtracts ? Math.max(0, attack - defence) : 0;
}

export const weaponDamage = (margin: number, DM: number): number => margin * DM;

function marginsOf(given: Record<keyof typeof exchange, number>): [number, number] {
  return [given.attackChance - given.attackRoll, given.defenceChance - given.defenceRoll];
}

const attack = defineRule({
  name: 'sicarius.attack',
  title: 'Weapon attack',
  section: '4.03',
  input: z.strictObject({ ...exchange, damageMultiplier: amount('The damage multiplier') }),
  run(given, charts = new Charts()) {
    const [[margin, defence], subtracts] = [marginsOf(given), marginsSubtract(charts)];
    return {
      damage: figure(
        'Damage',
        weaponDamage(pastDefence(margin, defence, subtracts), given.damageMultiplier),
        subtracts
          ? '(Attack margin − the margin of a defence that succeeds) × DM, by your house rule'
          : 'Attack margin × DM, unless the defence succeeds',
        { 'Attack margin': margin, DM: given.damageMultiplier, 'Defence margin': defence },
      ),
    };
  },
});

const grapple = defineRule({
  name: 'sicarius.grapple',
  title: 'Grapple',
  section: '8.01',
  input: z.strictObject(exchange),
  run(given) {
    const [margin, defence] = marginsOf(given);
    return {
      hold: figure(
        'Hold',
        pastDefence(margin, defence, true),
        'Attack margin − the margin of a defence that succeeds',
        { 'Attack margin': margin, 'Defence margin': defence },
      ),
    };
  },
});

export const checkRules = [check, contest, luck, techPenalty, attack, grapple];
