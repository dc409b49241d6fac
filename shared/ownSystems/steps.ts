// Small changes of a definition. Each names its place, so that two made in quick succession both count.
import { isEqual } from 'es-toolkit';
import { z } from 'zod';
import { changedElsewhere } from '#shared/refusal.ts';

/** In a list, a text stands for the item with that id, and a number for a position. */
const address = z
  .array(z.union([z.string(), z.int().min(0)]))
  .min(1)
  .max(20);

export const step = z.discriminatedUnion('do', [
  /** With no value, it takes the key away. With `base`, it is refused if that is no longer there. */
  z.strictObject({
    do: z.literal('set'),
    at: address,
    value: z.unknown().optional(),
    base: z.strictObject({ value: z.unknown().optional() }).optional(),
  }),
  /** Puts an item at the end of a list. */
  z.strictObject({ do: z.literal('add'), at: address, value: z.unknown() }),
  z.strictObject({ do: z.literal('remove'), at: address }),
  z.strictObject({ do: z.literal('move'), at: address, by: z.literal([-1, 1]) }),
]);
export type Step = z.output<typeof step>;

type Key = Step['at'][number];
type Holder = Record<Key, unknown>;

/** The holder of what an address names, and its key or position there. */
function find(root: unknown, [first = '', ...rest]: Key[]): [Holder, Key] {
  if (typeof root !== 'object' || root === null) throw changedElsewhere();
  const isList = Array.isArray(root);
  const key =
    isList && typeof first === 'string' ? root.findIndex((one) => one?.id === first) : first;
  if (isList ? !(key in root) : key in Object.prototype) throw changedElsewhere();
  return rest.length === 0 ? [root as Holder, key] : find((root as Holder)[key], rest);
}

function asList(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw changedElsewhere();
  return value;
}

/** The result still has to be checked, as any definition from outside. */
export function applySteps(definition: object, steps: Step[]): object {
  const result = structuredClone(definition);
  for (const one of steps) {
    const [holder, key] = find(result, one.at);
    if (one.do === 'add') asList(holder[key]).push(one.value);
    else if (one.do === 'set') {
      if (one.base && !isEqual(one.base.value, holder[key])) throw changedElsewhere();
      if (one.value === undefined) delete holder[key];
      else holder[key] = one.value;
    } else {
      const taken = asList(holder).splice(Number(key), 1);
      if (one.do === 'move') asList(holder).splice(Math.max(0, Number(key) + one.by), 0, ...taken);
    }
  }
  return result;
}
