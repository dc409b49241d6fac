import { z } from 'zod';
import { wholeNumber } from '#shared/values.ts';
import { chanceOf } from '#shared/rules/dice/infinite.ts';
import { atLeast, type Figure, figure, sumOf, type Term } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { successMargin } from './checks.ts';
import { amount, link, rank, roll, signed, spellPow, stat, level } from '../inputs.ts';
import { chaosTerm, linkTerm } from './occult.ts';

export const effectMultiplier = wholeNumber('The effect multiplier', 0, 1000);
const factor = (label: string): z.ZodNumber => wholeNumber(`The ${label} factor`, 0, 10_000);

export function spellCost(
  effects: Term[],
  dimensions: Term[],
): Record<'CL' | 'SDM' | 'pow', Figure> {
  const section = '8.0913';
  const CL = sumOf('Casting Level', 'The sum of the effect levels', effects);
  const SDM = sumOf('Spell Dimension Multiplier', 'Range + area + EM + duration', dimensions);
  const pow = figure('POW of the spell', SDM.value * CL.value, 'SDM × CL', {
    SDM: SDM.value,
    CL: CL.value,
  });
  return { CL: { ...CL, section }, SDM: { ...SDM, section }, pow: { ...pow, section } };
}

const spell = defineRule({
  name: 'sicarius.spell',
  title: 'Cost of a spell',
  section: '8.0913',
  input: z.strictObject({
    effects: z
      .array(wholeNumber('An effect level', 1, 1000))
      .min(1)
      .max(100),
    range: factor('range'),
    area: factor('area'),
    multiplier: effectMultiplier,
    duration: factor('duration'),
  }),
  run: (given) =>
    spellCost(
      given.effects.map((value, index) => ({ label: `Effect ${index + 1}`, value })),
      [
        { label: 'Range', value: given.range },
        { label: 'Area', value: given.area },
        { label: 'EM', value: given.multiplier },
        { label: 'Duration', value: given.duration },
      ],
    ),
});

export const casting = defineRule({
  name: 'sicarius.casting',
  title: 'Casting chance',
  section: '8.0913',
  input: z.strictObject({
    ASR: rank,
    CL: amount('CL'),
    link,
    chaos: level,
    foundation: amount('The foundation points'),
    preparation: amount('The preparation').default(0),
    RE: stat('RE'),
  }),
  run(given) {
    const BCC = chanceOf('Base Casting Chance', 'ASR − CL − (100 − Link) + C/O − shortfall', {
      ASR: given.ASR,
      CL: -given.CL,
      ...linkTerm(given.link),
      ...chaosTerm(given.chaos),
      'Foundation shortfall': Math.min(0, given.foundation - given.CL),
    });
    const chance = chanceOf('Casting chance', 'BCC + 1 for each AP of preparation, up to RE', {
      BCC: BCC.value,
      Preparation: Math.min(given.preparation, given.RE),
    });
    return { BCC, chance };
  },
});

export function effectOf(margin: number, EM: number): Figure {
  const effect = figure('Effect', margin * EM, 'Margin × EM', { Margin: margin, EM });
  return { ...effect, section: '8.0913' };
}

const spellEffect = defineRule({
  name: 'sicarius.spellEffect',
  title: 'Effect of a spell',
  section: '8.0913',
  input: z.strictObject({ chance: signed('The chance'), roll, multiplier: effectMultiplier }),
  run: (given) => ({ effect: effectOf(successMargin(given.chance, given.roll), given.multiplier) }),
});

export function karmDivisor(chaos: number | null): Figure {
  const divisor = sumOf('Karm divisor', '50 + C/O, at least 1', { Base: 50, ...chaosTerm(chaos) });
  return { ...atLeast(1, divisor), section: '8.0913' };
}

export const karm = defineRule({
  name: 'sicarius.karm',
  title: 'Karm from a casting',
  section: '8.0913',
  input: z.strictObject({ pow: spellPow.meta({ title: 'POW' }), chaos: level }),
  run({ pow, chaos }) {
    const divisor = karmDivisor(chaos);
    const terms = { POW: pow, Divisor: divisor.value };
    return {
      divisor,
      karm: figure('Karm', Math.floor(pow / divisor.value), 'POW / divisor', terms),
    };
  },
});

export const spellRules = [spell, casting, spellEffect, karm];
