import { z } from 'zod';
import { Refusal } from './refusal.ts';
import { formatNumber, formatSigned } from './text/numbers.ts';

function quote(input: unknown): string {
  return typeof input === 'number' ? formatNumber(input) : JSON.stringify(input).slice(0, 40);
}

/** Makes each schema once, since making one costs a hundred times more than using it. */
function shared<Limits extends (string | number)[], Schema>(
  make: (...limits: Limits) => Schema,
): (...limits: Limits) => Schema {
  const made = new Map<string, Schema>();
  return (...limits) => {
    const key = limits.join(' ');
    const schema = made.get(key) ?? make(...limits);
    made.set(key, schema);
    return schema;
  };
}

export const wholeNumber = shared((label: string, min: number, max: number): z.ZodNumber => {
  const error = ({ input }: { input?: unknown }): string => {
    const bound = min < 0 ? formatSigned : formatNumber;
    const rule = `${label} must be a whole number from ${bound(min)} to ${bound(max)}`;
    if (typeof input === 'string' && /^\d+[,.]\d{3}$/.test(input))
      return `${rule}, not "${input}": write it with digits alone.`;
    return input === undefined || input === '' ? `${rule}.` : `${rule}, not ${quote(input)}.`;
  };
  return z.int({ error }).check(z.gte(min, { error }), z.lte(max, { error }));
});

export const text = shared((label: string, maxLength: number): z.ZodString =>
  z.string({ error: `${label} must be text.` }).max(maxLength, {
    error: () => `${label} can hold at most ${formatNumber(maxLength)} characters.`,
  }),
);

export function requiredText(label: string, maxLength = 200): z.ZodString {
  return text(label, maxLength).check(z.trim(), z.minLength(1, `${label} cannot be empty.`));
}

export const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] =>
  Object.keys(table) as Key[];

export const patch = z.record(z.string(), z.unknown());

export const rowId = z.number().int().positive();

export function assertSize(what: string, bytes: number, maxBytes: number): void {
  if (bytes <= maxBytes) return;
  const most = maxBytes < 2 ** 30 ? `${maxBytes / 2 ** 20} MB` : `${maxBytes / 2 ** 30} GB`;
  throw new Refusal(`${what} can be at most ${most}.`);
}

/** Decides the dice, so that the same request rolls the same. */
export const seed = wholeNumber('A seed', 0, 2 ** 31 - 1);
