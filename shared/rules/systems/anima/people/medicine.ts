import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { checkTotal, flag, listOf, oneOf } from '../inputs.ts';
import { keysOf } from '#shared/values.ts';
import { atRung } from '../ladder.ts';

const rule = rulesIn('Medicine');

/** In seconds. A turn is 3. */
export const TIMES = {
  '1 turn': 3,
  '3 turns': 9,
  '10 turns': 30,
  '1 minute': 60,
  '5 minutes': 300,
  '30 minutes': 1800,
  '1 hour': 3600,
  '3-6 hours': 3 * 3600,
  '1 day': 24 * 3600,
};
type Time = keyof typeof TIMES;
export const TIME_STEPS = keysOf(TIMES);

export const PROCEDURES = {
  'Bandage a small wound': '1 turn',
  'Bandage a large wound': '10 turns',
  'Splint a limb': '5 minutes',
  'Simple surgery': '30 minutes',
  'Brew a remedy': '1 hour',
  'Typical surgery': '3-6 hours',
  'Advanced surgery': '1 day',
} satisfies Record<string, Time>;

const slowerBy = (normal: Time, taken: Time): number =>
  TIME_STEPS.indexOf(taken) - TIME_STEPS.indexOf(normal);

export function paceBonus(normal: Time, taken: Time, master: boolean): Figure {
  const steps = slowerBy(normal, taken);
  if (Math.abs(steps) > 2)
    throw new Refusal(`A procedure of ${normal} can be at most two steps faster or slower.`);
  const mastery = normal === '1 turn' ? 20 : steps < 0 ? 50 : 0;
  return sumOf(
    'Time modifier',
    '+25 a step slower, −50 a step faster. A master hurries one step free, or has +20 on a procedure of 1 turn.',
    { Pace: steps * (steps > 0 ? 25 : 50), ...(master && { Mastery: mastery }) },
  );
}

export function checksNeeded(normal: Time, taken: Time, master: boolean): Figure {
  const steps = Math.max(0, slowerBy(normal, taken));
  const terms = { 'Steps slower': steps };
  return master
    ? figure('Checks for a master', steps === 2 ? 2 : 1, 'A second one at two steps slower', terms)
    : figure('Checks', 1 + steps, 'One more for each step slower', terms);
}

const HEALED = [0, 0, 0, 10, 20, 50, 80, 100, 100, 100];
const EFFECTS: [least: number, effect: string][] = [
  [40, 'Bleeding stops'],
  [80, 'Stable'],
  [320, 'Stable, with Regeneration +2 for a day'],
  [440, 'Stable, with Regeneration +4 for a day'],
];

const conditions = {
  inCombat: flag('In combat'),
  untreated: flag('Wound not treated first'),
};

export const healing = rule({
  name: 'anima.medicine.healing',
  title: 'Medicine: healing',
  input: z.strictObject({ results: listOf('Result of each try', checkTotal), ...conditions }),
  run({ results, inCombat, untreated }) {
    const Best = Math.max(...results);
    const full = atRung(HEALED, Best) ?? 0;
    const divisor = untreated ? 4 : inCombat ? 2 : 1;
    const effect = EFFECTS.findLast(([least]) => Best >= least)?.[1] ?? 'No effect';
    return {
      healPct: figure(
        'Damage healed, in %',
        full / divisor,
        'By the best try; halved in combat, or quartered if untreated',
        { 'Best try': Best, 'By the table': full, 'Divided by': divisor },
      ),
      effect: figure('Effect', effect, '40 stops bleeding, and 80 stabilises', { Best }),
    };
  },
});

export const medicineRules = [
  healing,
  rule({
    name: 'anima.medicine.slowSurgery',
    title: 'Medicine: taking more or less time',
    input: z.strictObject({
      normal: oneOf('Normal time', TIME_STEPS),
      taken: oneOf('Time taken', TIME_STEPS),
      master: flag('A master'),
      results: listOf('Check totals', checkTotal).optional(),
    }),
    run({ normal, taken, master, results }) {
      const needed = checksNeeded(normal, taken, master).value;
      if (results && results.length < needed) throw new Refusal(`This takes ${needed} checks.`);
      const terms = results
        ?.slice(0, needed)
        .map((value, n) => ({ label: `Check ${n + 1}`, value }));
      return {
        bonus: paceBonus(normal, taken, master),
        checks: checksNeeded(normal, taken, false),
        checksIfMaster: checksNeeded(normal, taken, true),
        ...(terms && {
          result: figure(
            'Result',
            Math.min(...terms.map(({ value }) => value)),
            'The worst',
            terms,
          ),
        }),
      };
    },
  }),
];
