import { z } from 'zod';
import { Charts } from '#shared/rules/chart.ts';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { characteristicChart } from '../charts/basics.ts';
import { FACTORS, improvementChart } from '../charts/sheele.ts';
import { amount, characteristic, checkTotal, oneOf, percentile, presence } from '../inputs.ts';

const rule = rulesIn('Summoning');
const sheeleRule = rulesIn('Sheele');
const GELLIDROSS_DC = 360;

export const ritualUpkeep = rule({
  name: 'anima.summoning.ritual',
  title: 'Summoning: upkeep of a custom ritual',
  input: z.strictObject({ cost: amount('Zeon to summon') }),
  run: ({ cost }) => ({
    daily: figure(
      'Zeon a day',
      Math.max(1, Math.floor(cost / 10)),
      'A tenth, at least 1; rounded down (our ruling)',
      { 'Zeon to summon': cost },
    ),
  }),
});

export function improvementNumber(
  name: string,
  sheele: { presence: number; power: number; willpower: number },
  charts: Charts,
): Figure {
  const bonus = (score: number): number => charts.cell(characteristicChart, String(score)).value;
  const { power, willpower } = sheele;
  const scores = {
    Presence: sheele.presence,
    POW: power,
    'POW bonus': bonus(power),
    WP: willpower,
    'WP bonus': bonus(willpower),
  };
  const multiples = FACTORS.flatMap((factor) => {
    const times = charts.cell(improvementChart, name, factor).value;
    return times === 0 ? [] : { label: `${times} × ${factor}`, value: times * scores[factor] };
  });
  const fixed = charts.term('Fixed', improvementChart, name, 'Fixed');
  const terms = fixed.value === 0 && multiples.length > 0 ? multiples : [fixed, ...multiples];
  return sumOf(charts.text(improvementChart, name, 'Gives'), name, terms);
}

export const summoningRules = [
  ritualUpkeep,
  rule({
    name: 'anima.summoning.undedicated',
    title: 'Summoning: a first call without full dedication',
    input: z.strictObject({ bonuses: amount('Bonuses'), penalties: amount('Penalties') }),
    run: ({ bonuses, penalties }) => ({
      modifier: sumOf('Modifier', 'Half the bonuses, and twice the penalties', {
        Bonuses: Math.floor(bonuses / 2),
        Penalties: -2 * penalties,
      }),
    }),
  }),
  rule({
    name: 'anima.summoning.gellidross',
    title: 'Summoning: the white dragon Gellidross',
    input: z.strictObject({ total: checkTotal }),
    run: ({ total }) => ({
      turns: figure(
        'Turns',
        Math.max(0, Math.floor((total - GELLIDROSS_DC) / 10)),
        '1 for each 10 over the DC',
        { Total: total, DC: GELLIDROSS_DC },
      ),
      zeon: figure('Zeon', 740, 'For a dragon with these numbers', {
        Attack: 300,
        Block: 300,
        Damage: 90,
        'Life Points': 800,
      }),
    }),
  }),
  sheeleRule({
    name: 'anima.sheele.improvement',
    title: 'Sheele: an improvement',
    input: z.strictObject({
      improvement: oneOf('Improvement', [...improvementChart.rows.keys()]),
      presence,
      power: characteristic('Power'),
      willpower: characteristic('Willpower'),
    }),
    run: ({ improvement, ...scores }, charts = new Charts()) => ({
      gives: improvementNumber(improvement, scores, charts),
      zeon: sumOf('Zeon', 'For each use', [
        charts.term(improvement, improvementChart, improvement, 'Zeon'),
      ]),
    }),
  }),
  sheeleRule({
    name: 'anima.sheele.orphan',
    title: 'Sheele: outliving its master',
    input: z.strictObject({ roll: percentile, presence }),
    run: ({ roll, ...given }) => ({
      survives: figure('Becomes a Sheelitch', roll >= 95, 'On 95 or more', { Roll: roll }),
      zeon: figure('Its Zeon', 10 * given.presence, '10 × Presence', { Presence: given.presence }),
    }),
  }),
];
