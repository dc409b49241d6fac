import { DateTime, Duration } from 'luxon';
import { writeLink, writeNamedLink } from '#shared/markdown/links.ts';
import type { Budget } from './budget.ts';
import { dateText, durationText } from './time.ts';

export type Value =
  | null
  | boolean
  | number
  | string
  | DateTime
  | Duration
  | Link
  | Fields
  | Value[];

interface LinkParts {
  /** Left out while no entry has the name. */
  id?: number;
  name: string;
  label?: string;
  embed?: boolean;
  /** The heading that it leads to, or `^` and the id of a block. */
  subpath?: string;
}

export class Link {
  readonly parts: LinkParts;

  constructor(parts: LinkParts) {
    this.parts = parts;
  }

  with(parts: Partial<LinkParts>): Link {
    return new Link({ ...this.parts, ...parts });
  }
}

/** An object, whose values are worked out only when they are asked for. */
export class Fields {
  readonly get: (name: string) => Value | undefined;
  readonly names: () => string[];
  /** Set if the object stands for an entry. It then equals any link to that entry. */
  readonly link: Link | undefined;

  constructor(get: Fields['get'], names: Fields['names'], link?: Link) {
    this.get = get;
    this.names = names;
    this.link = link;
  }

  static of(entries: Iterable<[string, Value]>): Fields {
    const values = new Map(entries);
    return new Fields(
      (name) => values.get(name),
      () => [...values.keys()],
    );
  }

  /** Each reader is called at most once. */
  static lazy(readers: Record<string, () => Value | undefined>): Fields {
    const values = new Map<string, Value | undefined>();
    const get = (name: string): Value | undefined => {
      if (!values.has(name) && Object.hasOwn(readers, name)) values.set(name, readers[name]?.());
      return values.get(name);
    };
    return new Fields(get, () => Object.keys(readers));
  }

  /** These values, and under them those of another object. */
  over(other: Fields): Fields {
    return new Fields(
      (name) => {
        const own = this.get(name);
        return own === undefined ? other.get(name) : own;
      },
      () => [...new Set([...this.names(), ...other.names()])],
      this.link ?? other.link,
    );
  }
}

/** All that an expression knows of the world besides its own names. */
export interface Environment {
  budget: Budget;
  now: DateTime;
  /** What is written between `[[` and `]]`, as a link. Null if the reader may not know of it. */
  link(target: string): Link | null;
  follow(link: Link): Fields | null;
}

export function typeOf(value: Value): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  if (value instanceof DateTime) return 'date';
  if (value instanceof Duration) return 'duration';
  return value instanceof Link ? 'link' : typeof value;
}

export function isTruthy(value: Value): boolean {
  if (Array.isArray(value)) return value.length > 0;
  if (value instanceof Duration) return value.toMillis() !== 0;
  if (value instanceof Fields) return value.link !== undefined || value.names().length > 0;
  return Boolean(value);
}

export const asList = (value: Value): Value[] =>
  Array.isArray(value) ? value : value === null ? [] : [value];

export const entriesOf = (fields: Fields): [string, Value][] =>
  fields.names().map((name) => [name, fields.get(name) ?? null]);

export const linkIn = (value: Value): Link | undefined =>
  value instanceof Link ? value : value instanceof Fields ? value.link : undefined;

const byAlphabet = (a: string, b: string): number => a.localeCompare(b, 'en');

/** Orders any two values. Null comes first, and unlike types go by the names of the types. */
export function compare(left: Value, right: Value, budget: Budget): number {
  budget.spend();
  const a = linkIn(left) ?? left;
  const b = linkIn(right) ?? right;
  if (a === null || b === null) return Number(a !== null) - Number(b !== null);
  if (typeof a === 'string' && typeof b === 'string') {
    budget.read(Math.min(a.length, b.length));
    return byAlphabet(a, b);
  }
  if (typeOf(a) !== typeOf(b)) return typeOf(a) < typeOf(b) ? -1 : 1;
  if (a instanceof Link && b instanceof Link) {
    const [one, other] = [a.parts, b.parts];
    return (
      byAlphabet(one.name, other.name) ||
      (one.id ?? 0) - (other.id ?? 0) ||
      byAlphabet(one.subpath ?? '', other.subpath ?? '')
    );
  }
  if (a instanceof Fields && b instanceof Fields)
    return a === b ? 0 : compare(entriesOf(a), entriesOf(b), budget);
  if (!Array.isArray(a) || !Array.isArray(b)) return Number(a) - Number(b);
  for (const [index, item] of a.entries()) {
    const order = index < b.length ? compare(item, b[index] ?? null, budget) : 0;
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

export const equals = (left: Value, right: Value, budget: Budget): boolean =>
  compare(left, right, budget) === 0;

function linkText({ parts: { id, name, label, embed, subpath } }: Link): string {
  const link = { id, name, label, embed, anchor: subpath };
  return id ? writeLink(link) : writeNamedLink(link);
}

export function joined(values: Value[], separator: string, budget: Budget): string {
  const texts = values.map((value) => toText(value, budget));
  budget.write(texts.reduce((sum, text) => sum + text.length + separator.length, 0));
  return texts.join(separator);
}

/** A value as Markdown. */
export function toText(value: Value, budget: Budget): string {
  budget.spend();
  if (value === null) return '-';
  // Fifteen digits, so that 0.1 + 0.2 reads 0.3.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return joined(value, ', ', budget);
  if (value instanceof DateTime) return dateText(value);
  if (value instanceof Duration) return durationText(value);
  if (value instanceof Link) return linkText(value);
  if (value.link) return linkText(value.link);
  const pairs = entriesOf(value).map((pair) => joined(pair, ': ', budget));
  return `{ ${joined(pairs, ', ', budget)} }`;
}
