// The description of a form. It is plain data, so it can be sent to a screen or stored as JSON.
import type { Kind } from '#shared/model/kinds.ts';

export interface Choice {
  value: string;
  label: string;
}

/** A bare name is its own label. */
export type Option = string | Choice;

/** A word that stands for a number, such as "Hard" for −20. */
export interface NamedNumber {
  name: string;
  value: number;
}

/** What a field holds. `initial` is the answer when nothing is typed. */
export type FieldType =
  | {
      type: 'number';
      min: number;
      max: number;
      fractional?: boolean;
      initial?: number;
      names?: NamedNumber[];
    }
  /** Several numbers in one box. */
  | { type: 'numbers' }
  | { type: 'text'; maxLength?: number; initial?: string }
  /** A dice formula. `names` are the `@values` that it may use. */
  | { type: 'dice'; names?: readonly string[]; initial?: string }
  | { type: 'flag'; initial?: boolean }
  /** With `numeric`, the answer is the number that the chosen value spells. */
  | { type: 'choice'; options: readonly Option[]; numeric?: boolean; initial?: string }
  /** The answer is a list of ids, even when only one can be chosen. */
  | { type: 'entries'; kinds: Kind[]; several: boolean }
  | { type: 'group'; fields: Field[] }
  | { type: 'list'; item: FieldShape }
  /** Filled in like a list whose items are groups of a `name` and a `value`. */
  | { type: 'record'; item: FieldShape };

/** All that it takes to draw a field and to check its answer. */
export type FieldShape = FieldType & {
  label: string;
  /** Says what a blank means. */
  hint?: string;
  /** It may be left without an answer. */
  optional?: boolean;
};

/** A form is a list of these, and its answers go by their keys. */
export type Field = FieldShape & { key: string };

export const toChoice = (option: Option): Choice =>
  typeof option === 'string' ? { value: option, label: option } : option;

export const offers = (options: readonly Option[], value: unknown): boolean =>
  options.some((option) => toChoice(option).value === value);

/** The options of a table of labels by value. */
export const optionsFrom = (labels: Record<string, string>): Choice[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export function numberField(key: string, label: string, hint?: string, min = -100_000): Field {
  return { key, label, hint, type: 'number', min, max: 100_000 };
}

export function boundedField(
  key: string,
  label: string,
  min: number,
  max: number,
  initial: number,
): Field {
  return { key, label, type: 'number', min, max, initial };
}

export function choiceField(
  key: string,
  label: string,
  options: readonly Option[],
  initial?: string,
): Field {
  return { key, label, type: 'choice', options, initial };
}
