import { z } from 'zod';
import { wholeNumber } from '#shared/values.ts';
import { chanceOf } from '#shared/rules/dice/infinite.ts';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import { judge, successMargin } from './checks.ts';
import {
  amount,
  link,
  rank,
  roll,
  stat,
  birthLevel,
  level,
  fromLevel,
  toLevel,
} from '../inputs.ts';

/** The C/O term of a roll. An unset realm counts as 0 and says so. */
export function chaosTerm(chaos: number | null, sign = 1): Record<string, number> {
  return chaos === null ? { 'C/O (unset, counts as 0)': 0 } : { 'C/O': sign * chaos };
}

export const linkTerm = (value: number): Record<string, number> => ({
  [`Link ${value}`]: value - 100,
});

export const mutateChance = defineRule({
  name: 'sicarius.mutateChance',
  title: 'Born able to Mutate',
  section: '8.0902',
  input: z.strictObject({ birthChaos: birthLevel }),
  run: ({ birthChaos }) => ({
    chance: chanceOf('Mutate chance', '−50 + 3 × C/O at birth', {
      Base: -50,
      '3 × C/O': 3 * birthChaos,
    }),
  }),
});

export const stressChange = defineRule({
  name: 'sicarius.stressChange',
  title: 'Stress change',
  section: '8.0902',
  input: z.strictObject({ chaos: level, percentAltered: wholeNumber('Percent altered', 0, 100) }),
  run: ({ chaos, percentAltered }) => ({
    chance: chanceOf('Chance of a change', 'C/O + percent altered', {
      ...chaosTerm(chaos),
      'Percent altered': percentAltered,
    }),
  }),
});

export const shield = defineRule({
  name: 'sicarius.shield',
  title: 'Shield',
  section: '8.0908',
  input: z
    .strictObject({ MAS: amount('MAS'), pow: amount('POW').meta({ title: 'POW' }) })
    .refine(({ MAS, pow }) => pow >= MAS, 'A Shield costs at least the MAS that it covers.'),
  run: ({ MAS, pow }) => ({
    absorbs: figure('Damage absorbed', Math.floor((pow - MAS) / 5), '(POW − MAS) / 5', {
      POW: pow,
      MAS,
    }),
  }),
});

function psiCost(margin: number, costRoll: number | undefined): Figure | Figure<string> {
  const terms = { Margin: margin };
  if (margin >= 0) {
    return figure(
      'POW',
      Math.max(20, Math.floor(margin / 2)),
      'Half the margin, at least 20',
      terms,
    );
  }
  if (margin > -50) return figure('POW', 10, 'A failure costs 10', terms);
  const [base, dice] = margin > -100 ? [10, '10 + 2d10'] : [0, '10d10'];
  const text = `A failure this bad costs ${dice}`;
  if (costRoll === undefined) return figure('POW', dice, text, terms);
  return figure('POW', base + costRoll, text, { ...terms, Dice: costRoll });
}

export function rollPsiCost(margin: number, dice: Roller): number {
  const costRoll =
    margin > -50 ? undefined : dice.roll('POW for the failure', 10, margin > -100 ? 2 : 10);
  return Number(psiCost(margin, costRoll).value);
}

export function psiDifficulty(linkToTarget: number, SP: number): Figure {
  return sumOf('DF', '(Link − 100) − (target SP − 50)', {
    ...linkTerm(linkToTarget),
    [`Target SP ${SP}`]: 50 - SP,
  });
}

export function psiDamage(margin: number): Figure {
  const damage = figure('Damage', 2 * Math.max(0, margin), '2 × margin', { Margin: margin });
  return { ...damage, section: '8.0909' };
}

const psiAssault = defineRule({
  name: 'sicarius.psiAssault',
  title: 'PSI Assault',
  section: '8.0909',
  input: z.strictObject({
    rank,
    link,
    targetSP: stat("The target's SP"),
    chaos: level,
    roll,
    costRoll: wholeNumber('The total of the cost dice', 2, 100).optional(),
  }),
  run(given) {
    const difficulty = psiDifficulty(given.link, given.targetSP);
    const chance = chanceOf('Chance', 'SR + DF + C/O', {
      SR: given.rank,
      DF: difficulty.value,
      ...chaosTerm(given.chaos),
    });
    const { success, margin } = judge(chance.value, given.roll);
    const damage = psiDamage(margin.value);
    return { difficulty, chance, success, damage, pow: psiCost(margin.value, given.costRoll) };
  },
});

export const channel = defineRule({
  name: 'sicarius.channel',
  title: 'Channel',
  section: '8.0911',
  input: z.strictObject({
    link,
    seen: z.boolean(),
    sameRealm: z.boolean(),
    fromChaos: fromLevel.default(0),
    toChaos: toLevel.default(0),
  }),
  run: (given) => ({
    difficulty: sumOf('DF', 'Link − 100; −20 unseen; −20 and the C/O gap across realms', {
      ...linkTerm(given.link),
      Unseen: given.seen ? 0 : -20,
      'Another realm': given.sameRealm ? 0 : -20,
      'C/O gap': given.sameRealm ? 0 : -Math.abs(given.fromChaos - given.toChaos),
    }),
  }),
});

export const merge = defineRule({
  name: 'sicarius.merge',
  title: 'Merging with a rune',
  section: '8.0916',
  input: z.strictObject({ RE: stat('RE'), SP: stat('SP'), roll }),
  run({ RE, SP, roll: rolled }) {
    const chance = chanceOf('Chance', '(RE + SP) / 2', {
      [`Mean of RE ${RE} and SP ${SP}`]: Math.floor((RE + SP) / 2),
    });
    const terms = { Chance: chance.value, Roll: rolled };
    return {
      chance,
      success: judge(chance.value, rolled).success,
      mastery: figure('Mastery', successMargin(chance.value, rolled), 'The margin', terms),
    };
  },
});

/** Down to minus half the normal POW. Rounded up, so that a circle can kill whatever that POW is. */
const deepestDrain = (pow: number, normal: number): number =>
  Math.max(0, pow + Math.ceil(normal / 2));

export function killingPool(added: number, margin: number): Figure {
  const terms = { 'Added POW': added, Margin: margin };
  return figure('Killing pool', added * margin, 'Added POW × margin', terms);
}

export function wardDrain(pool: number, pow: number, normal: number): Figure {
  return figure(
    'POW drained',
    Math.min(pool, deepestDrain(pow, normal)),
    'The pool, but the intruder falls no lower than minus half its POW',
    { Pool: pool, "Intruder's POW": pow },
  );
}

const ward = defineRule({
  name: 'sicarius.ward',
  title: 'Unity or Mutari circle',
  section: '8.0919',
  input: z.strictObject({
    mastery: rank,
    chaos: level,
    roll,
    addedPow: amount('The added POW').meta({ title: 'Added POW' }),
    intruderPOW: amount("The intruder's POW"),
  }),
  run(given) {
    const chance = chanceOf('Chance', 'Mastery + C/O', {
      Mastery: given.mastery,
      ...chaosTerm(given.chaos),
    });
    const margin = successMargin(chance.value, given.roll);
    const pool = killingPool(given.addedPow, margin);
    const drained = wardDrain(pool.value, given.intruderPOW, given.intruderPOW);
    const left = sumOf('Pool left', 'Pool − drained', {
      Pool: pool.value,
      Drained: -drained.value,
    });
    return { chance, pool, drained, left };
  },
});

export const occultRules = [mutateChance, stressChange, shield, psiAssault, channel, merge, ward];
