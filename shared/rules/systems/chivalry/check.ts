import { z } from 'zod';
import { wholeNumber } from '#shared/values.ts';
import {
  figure,
  type Figure,
  inPercent,
  listTerms,
  sumOf,
  type Terms,
} from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import { percent } from './basics.ts';

export const skillNumbers = {
  BCS: percent('BCS').default(0),
  PSF: percent('PSF').default(0),
  min: wholeNumber('The least chance', 0, 100).default(1).meta({ title: 'Least chance' }),
  max: wholeNumber('The greatest chance', 0, 100).default(99).meta({ title: 'Greatest chance' }),
};
type SkillNumbers = z.infer<z.ZodObject<typeof skillNumbers>>;

export function successChance({ BCS, PSF, min, max }: SkillNumbers, modifiers: Terms = []): Figure {
  const formula = `BCS + PSF + modifiers, held between ${min}% and ${max}%`;
  const sum = sumOf('Total Success Chance', formula, [
    { label: 'BCS', value: BCS },
    { label: 'PSF', value: PSF },
    ...listTerms(modifiers).filter(({ value }) => value !== 0),
  ]);
  const held = Math.max(min, Math.min(max, sum.value));
  if (held !== sum.value) sum.terms.push({ label: 'Past the limit', value: held - sum.value });
  return inPercent({ ...sum, value: held, section: 'Total Success Chance' });
}

/** A bonus to the crit die always favours the roller: it raises a success and softens a failure. */
function judge(
  TSC: number,
  given: { roll: number; critDie: number; critBonus: number },
): Record<'success' | 'critical', Figure<boolean>> {
  const success = given.roll <= TSC;
  const bonus = success ? given.critBonus : -given.critBonus;
  return {
    success: figure('Success', success, 'The d100 is at or under the TSC', {
      TSC,
      Roll: given.roll,
    }),
    critical: figure('Critical', given.critDie + bonus >= 10, 'The crit die comes to 10 or more', {
      'Crit die': given.critDie,
      Bonus: bonus,
    }),
  };
}

export const check = defineRule({
  name: 'chivalry.check',
  title: 'Skill check with the crit die',
  section: 'Making a Skills Check',
  input: z.strictObject({
    ...skillNumbers,
    modifier: percent('The modifier').default(0),
    roll: wholeNumber('The d100', 1, 100),
    critDie: wholeNumber('The crit die', 1, 10),
    critBonus: wholeNumber('The bonus to the crit die', -99, 99).default(0),
  }),
  run(given) {
    const TSC = successChance(given, { Modifier: given.modifier });
    return { TSC, ...judge(TSC.value, given) };
  },
});

export interface Outcome {
  success: boolean;
  critical: boolean;
  /** Such as "a critical failure". */
  words: string;
}

export function rollCheck(dice: Roller, label: string, TSC: number, critBonus = 0): Outcome {
  const [roll, critDie] = [dice.roll(label, 100), dice.roll(`${label}, crit die`, 10)];
  const judged = judge(TSC, { roll, critDie, critBonus });
  const [success, critical] = [judged.success.value, judged.critical.value];
  const words = `a ${critical ? 'critical ' : ''}${success ? 'success' : 'failure'}`;
  return { success, critical, words };
}
