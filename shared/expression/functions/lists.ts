import { Refusal } from '#shared/refusal.ts';
import type { Budget } from '../budget.ts';
import { operate } from '../operators.ts';
import type { Builtin, Builtins, Call, Operator } from '../syntax.ts';
import { compare, equals, Fields, isTruthy, joined, toText, type Value } from '../values.ts';
import { numberOr, ofAll, ofList } from './define.ts';

const REDUCERS: Operator[] = ['+', '-', '*', '/', '&', '|'];

const reduced = (items: Value[], operator: Operator, { budget }: Call): Value =>
  items.length === 0 ? null : items.reduce((sum, item) => operate(operator, sum, item, budget));

/** By the call's lambda, if it has one. */
function sorted(items: Value[], { each, budget }: Call): Value[] {
  return items
    .map((item, place) => ({ item, key: each(item, place) }))
    .sort((a, b) => compare(a.key, b.key, budget))
    .map(({ item }) => item);
}

const ranked = (items: Value[], call: Call): Value[] =>
  sorted(
    items.filter((item, place) => call.each(item, place) !== null),
    call,
  );

const least = ofAll((items, call) => ranked(items, call)[0] ?? null);
const greatest = ofAll((items, call) => ranked(items, call).at(-1) ?? null);

const passes =
  ({ each }: Call) =>
  (item: Value, place: number): boolean =>
    isTruthy(each(item, place));

function flattened(items: Value[], depth: number, budget: Budget): Value[] {
  budget.spend(items.length);
  if (depth < 1) return items;
  return items.flatMap((item) => (Array.isArray(item) ? flattened(item, depth - 1, budget) : item));
}

function unique(items: Value[], { budget }: Call): Value[] {
  const inOrder = [...items.entries()].sort(([, a], [, b]) => compare(a, b, budget));
  return inOrder
    .filter(([, item], at) => at === 0 || !equals(item, inOrder[at - 1]?.[1] ?? null, budget))
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
}

/** Looks for part of a text, a key of an object or an item of a list. Unless `whole`, part of an item will do. */
function containing({ whole = false, anyCase = false }): Builtin {
  const cased = (text: string): string => (anyCase ? text.toLowerCase() : text);
  const holds = (within: Value, sought: Value, budget: Budget): boolean => {
    budget.spend();
    if (Array.isArray(within))
      return within.some((item) => (whole ? equals : holds)(item, sought, budget));
    if (typeof sought !== 'string') return equals(within, sought, budget);
    if (within instanceof Fields)
      return (within.get(sought) ?? within.get(cased(sought))) !== undefined;
    if (typeof within !== 'string') return false;
    budget.read(within.length + sought.length);
    return cased(within).includes(cased(sought));
  };
  return ([within = null, sought = null], { budget }) => holds(within, sought, budget);
}

export const LIST_FUNCTIONS: Builtins = {
  list: (items) => items,
  array: (items) => items,
  contains: containing({}),
  icontains: containing({ anyCase: true }),
  econtains: containing({ whole: true }),
  length([value = null]) {
    if (value instanceof Fields) return value.names().length;
    return Array.isArray(value) || typeof value === 'string'
      ? value.length
      : Number(value !== null);
  },

  min: least,
  max: greatest,
  minby: least,
  maxby: greatest,
  sum: ofList((items, call) => reduced(items, '+', call)),
  product: ofList((items, call) => reduced(items, '*', call)),
  average: ofList((items, call) =>
    operate('/', reduced(items, '+', call), items.length, call.budget),
  ),
  reduce: ofList((items, call, [sign]) => {
    const operator = REDUCERS.find((known) => known === sign);
    if (!operator) throw new Refusal(`"reduce" takes one of ${REDUCERS.join(' ')} in quotes.`);
    return reduced(items, operator, call);
  }),

  all: ofAll((items, call) => items.every(passes(call))),
  any: ofAll((items, call) => items.some(passes(call))),
  none: ofAll((items, call) => !items.some(passes(call))),
  filter: ofList((items, call) => items.filter(passes(call))),
  map: ofList((items, { each }) => items.map(each)),
  nonnull: ofAll((items) => items.filter((item) => item !== null)),
  firstvalue: ofList((items) => items.find((item) => item !== null) ?? null),
  unique: ofList(unique),
  sort: ofList(sorted),
  reverse: ofList((items) => items.toReversed()),
  flat: ofList((items, { budget }, [depth]) => flattened(items, numberOr(depth, 1), budget)),
  slice([value = null, start, end]) {
    const canSlice = Array.isArray(value) || typeof value === 'string';
    return canSlice ? value.slice(numberOr(start, 0), numberOr(end, undefined)) : value;
  },
  join: ofList((items, { budget }, [separator]) =>
    joined(items, toText(separator ?? ', ', budget), budget),
  ),
};
