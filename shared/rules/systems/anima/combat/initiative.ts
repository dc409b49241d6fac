import { sortBy } from 'es-toolkit';
import { z } from 'zod';
import { requiredText } from '#shared/values.ts';
import { figure, sumOf } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { amount, checkTotal, flag, signed } from '../inputs.ts';
import { atRung } from '../ladder.ts';

const rule = rulesIn('Reverse Initiative');

const FREE_CHANGES = [1, 2, 3, 4, 5];
const ACTION_BONUS = [0, 0, 0, 0, 0, 0, 10, 20, 30, 50];
const ALLIES = [0, 0, 1, 1, 2, 3, 3];
const PLAN_BONUS = [0, 10, 15, 20, 25, 30, 35, 40, 45, 50];

/** Both run out of table at the top, where they have no limit. */
const countAt = (table: number[], total: number): number =>
  total < 20 ? 0 : (atRung(table, total) ?? Infinity);
export const freeChanges = (tactics: number): number => countAt(FREE_CHANGES, tactics);
export const alliesHelped = (tactics: number): number => countAt(ALLIES, tactics);
export const actionBonus = (tactics: number): number => atRung(ACTION_BONUS, tactics) ?? 0;

export const CHANGE_PENALTY = -25;
export const SURPRISE_PENALTY = -10;

export const tacticsGroup = rule({
  name: 'anima.combat.tacticsGroup',
  title: 'Tactics: a plan for the next round',
  input: z.strictObject({ result: checkTotal, enemyUnderstands: flag('The enemy understands') }),
  run: ({ result, enemyUnderstands }) => ({
    bonus: figure(
      'Bonus for the plan',
      enemyUnderstands ? 0 : (atRung(PLAN_BONUS, result) ?? 0),
      '+10 at Easy and 5 more a rung; nothing if the enemy understands',
      { Tactics: result },
    ),
  }),
});

const orUnlimited = (count: number, word: string): number | string =>
  count === Infinity ? word : count;

export const initiativeRules = [
  tacticsGroup,
  rule({
    name: 'anima.combat.declarationOrder',
    title: 'Reverse initiative: order',
    input: z.strictObject({ initiative: z.record(requiredText('A name'), signed('Initiative')) }),
    run({ initiative }) {
      const slowest = sortBy(
        Object.entries(initiative).map(([label, value]) => ({ label, value })),
        ['value'],
      );
      const names = slowest.map(({ label }) => label);
      return {
        declare: figure('Declare', names, 'Slowest first', slowest),
        resolve: figure('Resolve', names.toReversed(), 'Fastest first', slowest.toReversed()),
      };
    },
  }),
  rule({
    name: 'anima.combat.changePenalty',
    title: 'Reverse initiative: changing one’s mind',
    input: z.strictObject({ bonus: signed('Bonus').default(0), changes: amount('Changes') }),
    run: ({ bonus, changes }) => ({
      net: sumOf('Net bonus', '−25 for each change', {
        Bonus: bonus,
        Changes: CHANGE_PENALTY * changes,
      }),
    }),
  }),
  rule({
    name: 'anima.combat.unexpectedEvent',
    title: 'Reverse initiative: a surprise in mid-round',
    input: z.strictObject({ majorChanges: amount('Major changes') }),
    run: ({ majorChanges }) => ({
      penalty: figure('Penalty', SURPRISE_PENALTY * majorChanges, '−10 for each major change', {
        'Major changes': majorChanges,
      }),
    }),
  }),
  rule({
    name: 'anima.combat.tactics',
    title: 'Tactics: free changes',
    input: z.strictObject({ result: checkTotal }),
    run({ result }) {
      const terms = { Tactics: result };
      const own = orUnlimited(freeChanges(result), 'Unlimited');
      const allies = orUnlimited(alliesHelped(result), 'All');
      return {
        freeChanges: figure('Free changes', own, 'One a rung; no limit from 180', terms),
        bonus: figure('All actions', actionBonus(result), '+10, 20, 30 and 50 from 240 on', terms),
        allies: figure(
          'Or allies given one',
          allies,
          '1 at 80, 2 at 140, 3 at 180, all at 280',
          terms,
        ),
      };
    },
  }),
];
