// Fields are stored as text. A query reads them as numbers, dates, links and lists.
import { readDate, readDuration } from '#shared/expression/time.ts';
import { type Environment, Fields, type Value } from '#shared/expression/values.ts';

const ITEM = /\s*("(?:[^"\\]|\\.)*"|!?\[\[[^[\]\n]*\]\]|[^,]+)\s*(?:,|$)/gy;
/** Longer values are plain text. */
const MAX_LIST = 20_000;
const WORDS = new Map<string, Value>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['', null],
]);

/** A test for the folders or tags that are this one, or lie under it. */
export function lyingWithin(outer: string): (path: string) => boolean {
  const start = `${outer.replace(/\/$/, '')}/`.toLowerCase();
  return (path) => `${path}/`.toLowerCase().startsWith(start);
}

/** Undefined for plain text. */
function readTyped(text: string, environment: Environment): Value | undefined {
  if (WORDS.has(text.toLowerCase())) return WORDS.get(text.toLowerCase());
  if (/^[+-]?\d+(?:\.\d+)?$/.test(text)) return Number(text);
  if (/^"(?:[^"\\]|\\.)*"$/.test(text)) return text.slice(1, -1).replaceAll('\\"', '"');
  const [, mark, target] = /^(!?)\[\[([^[\]\n]+)\]\]$/.exec(text) ?? [];
  if (target) return environment.link(target)?.with({ embed: mark === '!' }) ?? null;
  return readDate(text) ?? readDuration(text) ?? undefined;
}

/** Text with commas is a list only if no item of it is plain text. */
export function readValue(written: string, environment: Environment): Value {
  const text = written.trim();
  environment.budget.read(text.length);
  if (text.length > MAX_LIST) return text;
  const whole = readTyped(text, environment);
  if (whole !== undefined) return whole;
  const items = [];
  let length = 0;
  for (const [found, item = ''] of text.matchAll(ITEM)) {
    const value = readTyped(item.trim(), environment);
    if (value === undefined) return text;
    items.push(value);
    length += found.length;
  }
  return length === text.length ? items : text;
}

/** "Hit Points" is also `hit-points`. */
const simplified = (key: string): string =>
  key
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}\p{Extended_Pictographic}\s_-]/gu, '')
    .trim()
    .replace(/\s+/g, '-');

/** Each field by its own name and by its simplified one. A name that comes twice gives a list. */
export function fieldsFrom(written: { key: string; read: () => Value }[]): Fields {
  const byName = Map.groupBy(
    written.flatMap(({ key, read }) =>
      [...new Set([key, simplified(key)])].map((name) => ({ name, read })),
    ),
    ({ name }) => name,
  );
  const readers = [...byName].map(([name, all]) => {
    const read = (): Value => {
      const values = all.map((field) => field.read());
      return values.length === 1 ? (values[0] ?? null) : values.flat();
    };
    return [name, read] as const;
  });
  return Fields.lazy(Object.fromEntries(readers));
}
