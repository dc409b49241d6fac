import { z } from 'zod';
import { Charts } from '#shared/rules/chart.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { psychicChart } from '../charts/psychic.ts';
import { amount, characteristic, checkTotal, flag, oneOf } from '../inputs.ts';
import { rungName, rungOf } from '../ladder.ts';

const rule = rulesIn('Psychic Stuff');

/** A total below Routine reads as Routine. */
export function psychicEffect(power: string, total: number, charts: Charts): Figure<string> {
  const rung = rungName(Math.max(1, rungOf(total)));
  return figure(power, charts.text(psychicChart, power, rung), `Its effect at ${rung}`, {
    Potential: total,
  });
}

export const fatigueIn = (effect: string): number =>
  Number(/^Fatigue (\d+)/.exec(effect)?.[1] ?? 0);

const AMBIENT_SOUNDS: [intensities: number, damage: number, penalty: number, effect: string][] = [
  [7, 0, 0, 'Withstand Pain −10'],
  [10, 5, -5, 'Impact damage'],
  [15, 10, -10, 'Impact damage'],
  [20, 25, -15, 'Thrust damage'],
  [50, 50, -30, 'Thrust damage'],
];

export const psychicRules = [
  rule({
    name: 'anima.psychic.ambientSound',
    title: 'Sound that nobody directs',
    input: z.strictObject({ intensities: amount('Intensities') }),
    run({ intensities }) {
      const [row = 0, damage = 0, penalty = 0, effect = 'None'] =
        AMBIENT_SOUNDS.findLast(([least]) => intensities >= least) ?? [];
      const formula = 'The highest row of the table that it reaches (a ruling)';
      const terms = { Intensities: intensities, Row: row };
      return {
        damage: figure('Base damage', damage, formula, terms),
        penalty: figure('All actions', penalty, formula, terms),
        effect: figure('Effect', effect, formula, terms),
      };
    },
  }),
  rule({
    name: 'anima.psychic.power',
    title: 'Psychic powers and synergies: effect',
    input: z.strictObject({
      power: oneOf('Power', [...psychicChart.rows.keys()]),
      total: checkTotal,
    }),
    run: ({ power, total }, charts = new Charts()) => ({
      effect: psychicEffect(power, total, charts),
    }),
  }),
  rule({
    name: 'anima.psychic.upkeep',
    title: 'Psychic powers: upkeep',
    input: z.strictObject({
      willpower: characteristic('Willpower'),
      powers: amount('Powers maintained'),
      rounds: amount('Rounds today'),
    }),
    run: ({ willpower, powers, rounds }) => ({
      points: figure(
        'Psychic Points',
        powers * Math.max(0, Math.ceil(rounds / willpower) - 1),
        'Willpower in rounds is free each day; each further such span costs 1 a power',
        { Willpower: willpower, Powers: powers, Rounds: rounds },
      ),
    }),
  }),
  rule({
    name: 'anima.psychic.sound',
    title: 'Sound: damage and daze',
    input: z.strictObject({
      intensities: amount('Directed intensities'),
      resistance: amount('Physical Resistance total'),
      earsCovered: flag('Ears covered'),
      damageResistant: flag('Damage Resistant'),
    }),
    run({ intensities, resistance, earsCovered, damageResistant }) {
      const terms = { Damage: 5 * intensities, Resistance: resistance, Ears: earsCovered ? 40 : 0 };
      const failure = Math.max(0, terms.Damage - resistance - terms.Ears);
      const penalty = damageResistant ? Math.floor(failure / 5) : failure;
      return {
        damage: figure('Base damage', terms.Damage, '5 an intensity', { Intensities: intensities }),
        penalty: figure(
          'All actions',
          -penalty,
          'The failure level; a fifth of it if Damage Resistant',
          terms,
        ),
        turns: figure('Turns', Math.ceil(penalty / 5), 'It fades by 5 a turn', {
          Penalty: penalty,
        }),
      };
    },
  }),
];
