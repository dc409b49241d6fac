import { DateTime, Duration } from 'luxon';
import { Refusal } from '#shared/refusal.ts';
import type { Builtin, Call } from '../syntax.ts';
import { asList, type Fields, type Link, typeOf, type Value } from '../values.ts';
import { TIME_STEPS } from '../operators.ts';

interface Types {
  string: string;
  number: number;
  date: DateTime;
  duration: Duration;
  link: Link;
  object: Fields;
  any: Value;
}
type Parameter = keyof Types | `${keyof Types}?`;
type Input<Name> = Name extends `${infer Type extends keyof Types}?`
  ? Types[Type] | undefined
  : Types[Name & keyof Types];

/**
 * A function of single values. Given lists in their place it works item by item, and given null
 * for a value that it needs it gives null. A `?` marks a parameter that may be left out.
 */
export function typed<const Parameters extends Parameter[]>(
  parameters: Parameters,
  run: (inputs: { [Place in keyof Parameters]: Input<Parameters[Place]> }, call: Call) => Value,
): Builtin {
  const needed = parameters.filter((type) => !type.endsWith('?')).length;
  const builtin: Builtin = (inputs, call) => {
    if (inputs.length < needed || inputs.length > parameters.length)
      throw new Refusal(`"${call.name}" takes (${parameters.join(', ')}).`);
    call.budget.spend();
    const list = inputs.find((input) => Array.isArray(input));
    if (list)
      return list.map((_, place) =>
        builtin(
          inputs.map((input) => (Array.isArray(input) ? (input[place] ?? null) : input)),
          call,
        ),
      );
    for (const [place, input] of inputs.entries()) {
      const type = parameters[place]?.replace('?', '');
      if (typeof input === 'string') call.budget.read(input.length);
      if (input instanceof DateTime || input instanceof Duration) call.budget.spend(TIME_STEPS);
      if (type === 'any' || type === typeOf(input)) continue;
      if (input === null) return null;
      throw new Refusal(`"${call.name}" needs ${type}, but was given ${typeOf(input)}.`);
    }
    return run(inputs as never, call);
  };
  return builtin;
}

/** A function of a list. A single value counts as a list of one, and null gives null. */
export const ofList =
  (run: (items: Value[], call: Call, rest: Value[]) => Value): Builtin =>
  ([list = null, ...rest], call) =>
    list === null ? null : run(asList(list), call, rest);

/** A function of either one list or several values. */
export const ofAll =
  (run: (items: Value[], call: Call) => Value): Builtin =>
  (inputs, call) =>
    run(inputs.length === 1 ? asList(inputs[0] ?? null) : inputs, call);

export const numberOr = <Fallback>(value: Value | undefined, other: Fallback): number | Fallback =>
  typeof value === 'number' ? value : other;
