import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { checkAnswer } from './check.ts';
import type { Field } from './field.ts';
import { answerOf } from './typed.ts';

export const typedAnswers = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
export type TypedAnswers = z.infer<typeof typedAnswers>;

/** A form as it was filled in, checked against its fields. A blank is refused only once it is needed. */
export class Answers {
  readonly #fields: Field[];
  readonly #values = new Map<string, unknown>();

  constructor(fields: Field[], typed: TypedAnswers) {
    const stray = Object.keys(typed).find((key) => !fields.some((field) => field.key === key));
    if (stray !== undefined) throw new Refusal(`This move does not ask for "${stray}".`);
    this.#fields = fields;
    for (const field of fields) {
      const answer = answerOf(field, typed[field.key]);
      // What the rules fill in themselves need not keep to the limits on what is typed.
      const isGiven = answer !== answerOf(field, undefined);
      this.#values.set(field.key, isGiven ? checkAnswer(field, answer) : answer);
    }
  }

  /** Whatever its type. Undefined for a blank, and for a key that is not asked. */
  value(key: string): unknown {
    return this.#values.get(key);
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
    const value = this.#values.get(key) as string | number | undefined;
    if (value !== undefined) return String(value);
    const label = this.#fields.find((field) => field.key === key)?.label ?? key;
    throw new Refusal(`${label} cannot be empty.`);
  }
}
