import { clamp } from 'es-toolkit';
import type { NumberStyle } from '#shared/text/numbers.ts';

export interface Term {
  label: string;
  value: number;
  /** The value is one of our playable defaults or the user's edit, not the book's. */
  house?: boolean;
}

/** A result together with the working that made it. */
export interface Figure<Value = number> {
  label: string;
  value: Value;
  formula: string;
  terms: Term[];
  section?: string;
  /** How its value is written, such as +3 for a bonus. */
  style?: NumberStyle;
  /** For a chance: the probability that the roll succeeds. */
  probability?: number;
  /** The chance is that of several rolls together, so its value is a percentage and no target. */
  combined?: true;
  /** For an overridden figure: what the rules would have given. */
  computed?: number;
}

/** Plain numbers can be given by their labels. */
export type Terms = Term[] | Record<string, number>;

export function listTerms(terms: Terms): Term[] {
  if (Array.isArray(terms)) return terms;
  return Object.entries(terms).map(([label, value]) => ({ label, value: value + 0 }));
}

export function figure<Value>(
  label: string,
  value: Value,
  formula: string,
  terms: Terms = [],
): Figure<Value> {
  // Adding zero turns −0 into 0, which JSON and SQLite would not keep apart.
  const settled = (typeof value === 'number' ? value + 0 : value) as Value;
  return { label, value: settled, formula, terms: listTerms(terms) };
}

export function sumOf(label: string, formula: string, terms: Terms): Figure {
  const result = figure(label, 0, formula, terms);
  for (const term of result.terms) result.value += term.value;
  return result;
}

export function atLeast(least: number, result: Figure): Figure {
  return { ...result, value: Math.max(least, result.value) };
}

/** For a chance that is rolled on a plain d100, and so is its own percentage. */
export function inPercent(chance: Figure): Figure {
  return { ...chance, probability: clamp(chance.value, 0, 100) / 100 };
}

export function overridden(result: Figure, override: number | undefined): Figure {
  return override === undefined ? result : { ...result, value: override, computed: result.value };
}
