import { Refusal } from '#shared/refusal.ts';

/** In lowest terms. Floating point would round 1 / 49 * 49 down to 0. */
export type Fraction = readonly [numerator: number, denominator: number];

export const OPERATORS = ['+', '-', '*', '/'] as const;
export type Operator = (typeof OPERATORS)[number];

function exact(value: number): number {
  if (!Number.isSafeInteger(value)) throw new Refusal('The numbers in this roll are too large.');
  return value;
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : greatestDivisor(b, a % b);
}

function reduced(numerator: number, denominator: number): Fraction {
  if (denominator === 1) return [exact(numerator) + 0, 1];
  if (denominator === 0) throw new Refusal('This roll divides by zero.');
  const divisor = greatestDivisor(exact(numerator), exact(denominator)) * Math.sign(denominator);
  return [numerator / divisor + 0, denominator / divisor];
}

export function fractionOf(value: number): Fraction {
  const scale = Number.isInteger(value) ? 1 : 1_000_000;
  return reduced(Math.round(value * scale), scale);
}

export function combine(operator: Operator, [a, b]: Fraction, [c, d]: Fraction): Fraction {
  if (operator === '*') return reduced(a * c, b * d);
  if (operator === '/') return reduced(a * d, b * c);
  return reduced(exact(a * d) + exact(c * b) * (operator === '+' ? 1 : -1), b * d);
}

export const negated = ([numerator, denominator]: Fraction): Fraction => [
  0 - numerator,
  denominator,
];

export const roundedDown = ([numerator, denominator]: Fraction): number =>
  Math.floor(numerator / denominator);
