import { DateTime, Duration } from 'luxon';
import { Refusal } from '#shared/refusal.ts';
import type { Budget } from './budget.ts';
import type { Operator } from './syntax.ts';
import { between, partOfDate, partOfDuration, readDuration, validDate } from './time.ts';
import {
  compare,
  type Environment,
  Fields,
  isTruthy,
  joined,
  Link,
  typeOf,
  type Value,
} from './values.ts';

const COMPARISONS: Partial<Record<Operator, (order: number) => boolean>> = {
  '=': (order) => order === 0,
  '!=': (order) => order !== 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

const ARITHMETIC: Partial<Record<Operator, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

/** Sums of dates cost about this many sums of numbers. */
export const TIME_STEPS = 20;

/** A division by zero has no value. */
export const finite = (number: number): number | null => (Number.isFinite(number) ? number : null);

function scaled(duration: Duration, factor: number): Duration | null {
  const isSafe = Math.abs(duration.toMillis() * factor) < Number.MAX_SAFE_INTEGER;
  return isSafe ? duration.mapUnits((amount) => amount * factor) : null;
}

function onTime(operator: Operator, a: DateTime | Duration, b: Value): Value | undefined {
  const span = typeof b === 'string' ? readDuration(b) : b;
  if (span instanceof Duration && (operator === '+' || operator === '-')) {
    const sum = a.plus(operator === '+' ? span : span.negate());
    return sum instanceof DateTime ? validDate(sum) : sum;
  }
  if (a instanceof DateTime)
    return operator === '-' && b instanceof DateTime ? between(a, b) : undefined;
  if (operator === '+' && b instanceof DateTime) return validDate(b.plus(a));
  if (typeof b !== 'number') return undefined;
  return operator === '*' ? scaled(a, b) : operator === '/' ? scaled(a, 1 / b) : undefined;
}

export function operate(operator: Operator, a: Value, b: Value, budget: Budget): Value {
  if (operator === '&') return isTruthy(a) && isTruthy(b);
  if (operator === '|') return isTruthy(a) || isTruthy(b);
  const holds = COMPARISONS[operator];
  if (holds) return holds(compare(a, b, budget));
  if (typeof a === 'number' && typeof b === 'number')
    return finite(ARITHMETIC[operator]?.(a, b) ?? NaN);
  if (operator === '*' && typeof a === 'number') return operate('*', b, a, budget);
  if (a instanceof DateTime || a instanceof Duration) {
    budget.spend(TIME_STEPS);
    const result = onTime(operator, a, b);
    if (result !== undefined) return result;
  }
  if (operator === '+' && (typeof a === 'string' || typeof b === 'string'))
    return joined([a, b], '', budget);
  if (a === null || b === null) return null;
  if (operator === '+' && Array.isArray(a) && Array.isArray(b)) {
    budget.spend(a.length + b.length);
    return a.concat(b);
  }
  if (operator === '*' && typeof a === 'string' && typeof b === 'number') {
    budget.write(a.length * b);
    return a.repeat(Math.max(0, b));
  }
  throw new Refusal(`"${operator}" does not work on ${typeOf(a)} and ${typeOf(b)}.`);
}

/** `object.key` and `object[key]`. A name asked of a list is asked of each item, and of a link, of its entry. */
export function index(object: Value, key: Value, environment: Environment): Value {
  environment.budget.spend();
  const isSequence = Array.isArray(object) || typeof object === 'string';
  if (isSequence && typeof key === 'number') return object[key] ?? null;
  if (typeof key !== 'string' && typeof key !== 'number') return null;
  const name = String(key);
  if (object instanceof Fields) return object.get(name) ?? null;
  if (object instanceof Link) return environment.follow(object)?.get(name) ?? null;
  if (object instanceof DateTime) return partOfDate(object, name);
  if (object instanceof Duration) return partOfDuration(object, name);
  // Objects may have a field of that name.
  if (isSequence && name === 'length' && !(object[0] instanceof Fields)) return object.length;
  return Array.isArray(object) ? object.map((item) => index(item, key, environment)) : null;
}
