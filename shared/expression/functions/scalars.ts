import { chunk } from 'es-toolkit';
import { DateTime, Duration } from 'luxon';
import { Refusal } from '#shared/refusal.ts';
import { finite, index, TIME_STEPS } from '../operators.ts';
import type { Builtin, Builtins, Call } from '../syntax.ts';
import { NAMED_DATES, readDate, readDuration, validDate, WALL_CLOCK } from '../time.ts';
import { Fields, isTruthy, Link, linkIn, toText, typeOf, type Value } from '../values.ts';
import { typed } from './define.ts';

const MAX_FORMAT = 100;
/** Formatting by locale costs about this many steps. */
const FORMATTING_STEPS = 200;

const rounding = (round: (number: number) => number): Builtin =>
  typed(['number', 'number?'], ([number, digits = 0]) =>
    finite(round(number * 10 ** digits) / 10 ** digits),
  );

function formatFor(format: string, { budget }: Call): string {
  if (format.length > MAX_FORMAT)
    throw new Refusal(`A format holds at most ${MAX_FORMAT} characters.`);
  budget.spend(FORMATTING_STEPS);
  return format;
}

function toDate(value: Value, format: string | undefined, call: Call): Value {
  if (value instanceof DateTime) return value;
  call.budget.spend(TIME_STEPS);
  if (value instanceof Link)
    return readDate(value.parts.name) ?? index(index(value, 'file', call), 'day', call);
  if (typeof value !== 'string' && typeof value !== 'number') return null;
  const text = String(value).trim();
  if (format === undefined) return NAMED_DATES.get(text)?.(call.now) ?? readDate(text);
  if (format === 'x' || format === 'X')
    return validDate(DateTime.fromMillis(Number(text) * (format === 'x' ? 1 : 1000), WALL_CLOCK));
  if (text.length > MAX_FORMAT) return null;
  return validDate(DateTime.fromFormat(text, formatFor(format, call), WALL_CLOCK));
}

/** An import turns a link to a picture into the picture itself, which then stands for its own path. */
const isPicture = (value: Value): boolean =>
  typeof value === 'string' && /^!\[[^\]]*\]\(picture:\w+\)$/.test(value);

function meta(link: Link, call: Call): Fields {
  const { name, label, embed = false, subpath } = link.parts;
  return Fields.lazy({
    display: () => label ?? null,
    embed: () => embed,
    path: () => index(index(link, 'file', call), 'path', call) ?? name,
    subpath: () => subpath?.replace(/^\^/, '') ?? null,
    type: () => (subpath ? (subpath.startsWith('^') ? 'block' : 'header') : 'file'),
  });
}

export const SCALAR_FUNCTIONS: Builtins = {
  typeof: ([value = null]) => typeOf(value),
  default: typed(['any', 'any'], ([value, other]) => value ?? other),
  ldefault: ([value, other]) => value ?? other ?? null,
  choice: ([test = null, yes = null, no = null]) => (isTruthy(test) ? yes : no),
  object: (inputs, { budget }) =>
    Fields.of(chunk(inputs, 2).map(([key = null, value = null]) => [toText(key, budget), value])),
  extract: ([object = null, ...keys], call) =>
    Fields.of(keys.map((key) => [toText(key, call.budget), index(object, key, call)])),

  number: typed(['any'], ([value]) => {
    if (typeof value !== 'string') return typeof value === 'number' ? value : null;
    return finite(Number(/-?\d+(?:\.\d+)?/.exec(value)?.[0]));
  }),
  round: rounding(Math.round),
  trunc: rounding(Math.trunc),
  floor: rounding(Math.floor),
  ceil: rounding(Math.ceil),
  abs: typed(['number'], ([number]) => Math.abs(number)),
  currencyformat: typed(['number', 'string?'], ([number, currency = 'USD'], call) => {
    if (!/^[a-z]{3}$/i.test(currency)) throw new Refusal(`"${currency}" is not a currency code.`);
    return number.toLocaleString('en-US', {
      style: 'currency',
      currency: formatFor(currency, call),
    });
  }),

  date: typed(['any', 'string?'], ([value, format], call) => toDate(value, format, call)),
  dur: typed(['any'], ([value]) =>
    typeof value === 'string' ? readDuration(value) : value instanceof Duration ? value : null,
  ),
  striptime: typed(['date'], ([date]) => date.startOf('day')),
  localtime: typed(['date'], ([date]) => date),
  dateformat: typed(['date', 'string'], ([date, format], call) =>
    date.toFormat(formatFor(format, call)),
  ),
  durationformat: typed(['duration', 'string'], ([duration, format], call) =>
    duration.toFormat(formatFor(format, call)),
  ),

  link: typed(['any', 'any?'], ([target, label = null], call) => {
    if (isPicture(target)) return target;
    const link = typeof target === 'string' ? call.link(target) : linkIn(target);
    return (label === null ? link : link?.with({ label: toText(label, call.budget) })) ?? null;
  }),
  embed: typed(['any', 'any?'], ([link, embed = true]) =>
    link instanceof Link ? link.with({ embed: isTruthy(embed) }) : link,
  ),
  elink: typed(
    ['string', 'string?'],
    ([address, label = address]) =>
      `[${label.replace(/[[\]]/g, '\\$&')}](<${address.replace(/[<>]/g, '')}>)`,
  ),
  meta: typed(['any'], ([link], call) => {
    if (link instanceof Link) return meta(link, call);
    return isPicture(link) ? Fields.of([['path', link]]) : null;
  }),
};
