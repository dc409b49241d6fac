import { z } from 'zod';
import { formatNumber } from '#shared/text/numbers.ts';
import { keysOf } from '#shared/values.ts';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { figure, type Term } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';

export const SECONDS_IN = { seconds: 1, minutes: 60, hours: HOUR, days: DAY };

const times = (unit: number, counts: number[]): number[] => counts.map((count) => count * unit);

/** The most that each factor from 1 to 20 covers. */
const SCALES = {
  feet: [1, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 125, 150, 175, 200, 250, 300, 400, 500],
  seconds: [
    ...times(1, [1, 5, 20, 40]),
    ...times(60, [1, 2, 5, 10, 20, 40]),
    ...times(HOUR, [1, 2, 5, 12]),
    ...times(DAY, [1, 5, 12, 30, 180, 365]),
  ],
  pounds: [
    1, 5, 10, 15, 20, 40, 60, 80, 100, 120, 140, 160, 180, 200, 225, 250, 300, 350, 400, 500,
  ],
  mph: [1, 5, 10, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100],
};
export type Unit = keyof typeof SCALES;
export const UNITS = keysOf(SCALES);

export const TOP_FACTOR = 20;

/** Each is a factor of its place in the list. */
export const ATTITUDES = [
  'Willing',
  'Slight resistance',
  'Uncertainty',
  'Openly resisting',
  'Stubborn refusal',
  'Worried',
  'Frantic',
  'Unreasonable',
  'Afraid',
  'Openly afraid',
  'Afraid of the psychic',
  'Violently afraid',
  'Hostile',
  'Openly hostile',
  'Actively hostile',
  'Very hostile',
  'Physically violent',
  'Frenzied',
  'Murderous intent',
  'Rabidly psychotic',
  'Utterly berserk',
];

export function isOffTheChart(unit: Unit, amount: number): boolean {
  return amount > Math.max(...SCALES[unit]);
}

export function factorTerm(label: string, unit: Unit, amount: number): Term {
  const row = isOffTheChart(unit, amount)
    ? TOP_FACTOR
    : SCALES[unit].findIndex((most) => amount <= most) + 1;
  return { label: `${label}: ${formatNumber(amount)} ${unit}`, value: amount === 0 ? 0 : row };
}

function measure(title: string): z.ZodOptional<z.ZodNumber> {
  const error = `${title} must be a number from 0 to 1,000,000,000.`;
  return z.number({ error }).min(0, error).max(1e9, error).optional().meta({ title });
}

export const measures = {
  feet: measure('Feet'),
  seconds: measure('Seconds'),
  pounds: measure('Pounds'),
  mph: measure('Miles an hour'),
};

export const factor = defineRule({
  name: 'solar.factor',
  title: 'Factor of a measure',
  section: 'Factor Chart',
  input: z
    .strictObject(measures)
    .refine(
      (given) => UNITS.filter((unit) => given[unit] !== undefined).length === 1,
      'Give one measure: feet, seconds, pounds or miles an hour.',
    ),
  run(given) {
    const unit = UNITS.find((each) => given[each] !== undefined) ?? 'feet';
    const term = factorTerm('Measure', unit, given[unit] ?? 0);
    const formula = 'The first row of the factor chart that covers it, at most 20';
    return { factor: figure('Factor', term.value, formula, [term]) };
  },
});
