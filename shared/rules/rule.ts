import type { z } from 'zod';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { Charts } from './chart.ts';
import type { Figure } from './figure.ts';

/** Any JSON. A list or a record names its parts in the terms of its figure. */
export type Value = number | boolean | string | null | Value[] | { [key: string]: Value };
type Results = Record<string, Figure<Value>>;

export interface Rule<Given = unknown, Outcome extends Results = Results> {
  name: string;
  title: string;
  section: string;
  input: z.ZodType<Given>;
  /** Only a calculator passes the campaign's charts. The few rules that read one fall back on those shipped. */
  run(given: Given, charts?: Charts): Outcome;
}

export interface Calculation {
  values: Record<string, Value>;
  steps: (Figure<Value> & { name: string })[];
}

export function defineRule<Given, Outcome extends Results>(
  rule: Rule<Given, Outcome>,
): Rule<Given, Outcome> {
  return {
    ...rule,
    run(given, charts) {
      const outcome = rule.run(given, charts);
      for (const result of Object.values(outcome)) result.section ??= rule.section;
      return outcome;
    },
  };
}

/** A `defineRule` for the rules of one section of a book. */
export function rulesIn(
  section: string,
): <Given, Outcome extends Results>(
  rule: Omit<Rule<Given, Outcome>, 'section'>,
) => Rule<Given, Outcome> {
  return (rule) => defineRule({ ...rule, section });
}

export function calculate(rule: Rule, given: unknown, charts?: Charts): Calculation {
  const results = Object.entries(rule.run(parseOrRefuse(rule.input, given), charts));
  return {
    values: Object.fromEntries(results.map(([name, result]) => [name, result.value])),
    steps: results.map(([name, result]) => ({ name, ...result })),
  };
}
