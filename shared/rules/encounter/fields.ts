import { z } from 'zod';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { text, wholeNumber } from '#shared/values.ts';

export interface Choice {
  value: string;
  label: string;
}

/** One control of a form. Left blank, it counts as `initial`. */
export type Field = {
  key: string;
  label: string;
  /** Says what a blank means. */
  hint?: string;
} & (
  | { type: 'number'; min: number; max: number; initial?: number }
  | { type: 'text'; initial?: string }
  | { type: 'choice'; choices: Choice[]; initial?: string }
);

export const typedAnswers = z.record(z.string(), z.union([z.string(), z.number()]));
export type TypedAnswers = z.infer<typeof typedAnswers>;

export const choicesOf = (names: Iterable<string>): Choice[] =>
  Array.from(names, (name) => ({ value: name, label: name }));

/** A choice among combatants, which `Answers.number` reads back as an id. */
export function whom(
  label: string,
  among: { id: number; name: string }[],
  initial?: number,
): Field {
  const choices = among.map(({ id, name }) => ({ value: String(id), label: name }));
  return { key: 'target', label, type: 'choice', choices, initial: initial?.toString() };
}

export function numberField(key: string, label: string, hint?: string, min = -100_000): Field {
  return { key, label, hint, type: 'number', min, max: 100_000 };
}

export function readAnswer(field: Field, typed: string | number = ''): string | number | undefined {
  const given = String(typed).trim();
  if (field.type === 'choice') {
    const value = given || (field.initial ?? field.choices[0]?.value);
    if (value === undefined || field.choices.some((choice) => choice.value === value)) return value;
    throw new Refusal(`"${value}" is not on offer for ${field.label}.`);
  }
  if (given === '') return field.initial;
  if (field.type === 'text') return parseOrRefuse(text(field.label, 200), given);
  return parseOrRefuse(wholeNumber(field.label, field.min, field.max), readNumber(given));
}

/** A form as it was filled in, checked against its fields. */
export class Answers {
  readonly #fields: Field[];
  readonly #values: Map<string, string | number | undefined>;

  constructor(fields: Field[], typed: TypedAnswers) {
    const stray = Object.keys(typed).find((key) => !fields.some((asked) => asked.key === key));
    if (stray !== undefined) throw new Refusal(`This move does not ask for "${stray}".`);
    this.#fields = fields;
    this.#values = new Map(fields.map((asked) => [asked.key, readAnswer(asked, typed[asked.key])]));
  }

  /** Undefined when it was left blank. */
  maybe(key: string): number | undefined {
    const value = this.#values.get(key);
    return value === undefined ? undefined : Number(value);
  }

  number(key: string): number {
    return Number(this.text(key));
  }

  text(key: string): string {
    const value = this.#values.get(key);
    if (value !== undefined) return String(value);
    const label = this.#fields.find((asked) => asked.key === key)?.label ?? key;
    throw new Refusal(`${label} cannot be empty.`);
  }
}
