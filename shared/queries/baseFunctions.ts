// The functions of Obsidian's Bases, where they differ from Dataview's or have other names.
import { ofList, typed } from '#shared/expression/functions/define.ts';
import { FUNCTIONS } from '#shared/expression/functions/index.ts';
import { index } from '#shared/expression/operators.ts';
import type { Builtin, Builtins, Call } from '#shared/expression/syntax.ts';
import { asList, equals, isTruthy, linkIn, toText, type Value } from '#shared/expression/values.ts';
import { lyingWithin } from './fields.ts';

/** Moment's tokens for a date, which Bases uses, as Luxon spells them. */
const DATE_TOKENS: Record<string, string> = {
  YYYY: 'yyyy',
  YY: 'yy',
  DD: 'dd',
  Do: 'd',
  D: 'd',
  dddd: 'cccc',
  ddd: 'ccc',
  A: 'a',
};

const run = (name: string, inputs: Value[], call: Call): Value =>
  FUNCTIONS[name]?.(inputs, call) ?? null;

const renamed =
  (name: string): Builtin =>
  (inputs, call) =>
    run(name, inputs, call);

/** An item of a list must match whole, and a tag does so with or without its `#`. */
function contains(within: Value, sought: Value, call: Call): boolean {
  const spellings = typeof sought === 'string' ? [sought, `#${sought}`] : [sought];
  return spellings.some((each) => run('econtains', [within, each], call));
}

/** Whether an item of one of a file's lists passes with any of the inputs. */
const fileHas =
  (list: string, passes: (item: Value, sought: Value, call: Call) => boolean): Builtin =>
  ([file = null, ...inputs], call) =>
    asList(index(file, list, call)).some((item) => inputs.some((each) => passes(item, each, call)));

const bare = (value: Value, { budget }: Call): string => toText(value, budget).replace(/^#/, '');

const fileOf: Builtin = ([link = null], call) =>
  index(typeof link === 'string' ? call.link(link) : link, 'file', call);

const isEmpty: Builtin = ([value = null]) =>
  value === null || value === '' || (Array.isArray(value) && value.length === 0);

export const BASE_FUNCTIONS: Builtins = {
  ...FUNCTIONS,
  if: renamed('choice'),
  duration: renamed('dur'),
  tostring: renamed('string'),
  mean: renamed('average'),
  image: renamed('embed'),
  aslink: renamed('link'),
  now: (_, { now }) => now,
  today: (_, { now }) => now.startOf('day'),
  list: ([value = null]) => asList(value),
  not: ([value = null]) => !isTruthy(value),
  istruthy: ([value = null]) => isTruthy(value),
  isempty: isEmpty,
  empty: isEmpty,
  trim: typed(['string'], ([text]) => text.trim()),
  title: typed(['string'], ([text]) => text.replace(/(?<!\S)\p{L}/gu, (one) => one.toUpperCase())),
  tofixed: typed(['number', 'number?'], ([number, digits = 0]) =>
    number.toFixed(Math.min(20, Math.max(0, digits))),
  ),
  format: typed(['date', 'string'], ([date, format], call) => {
    const spelled = format.replace(/Do|([YDdA])\1*/g, (token) => DATE_TOKENS[token] ?? token);
    return run('dateformat', [date, spelled.replace(/[[\]]/g, "'")], call);
  }),
  relative: typed(['date'], ([date], { now }) => date.toRelative({ base: now })),
  flat: ofList((items, call) => run('flat', [items, Infinity], call)),

  contains: ([within = null, sought = null], call) => contains(within, sought, call),
  containsany: ([within = null, ...sought], call) =>
    sought.flat().some((each) => contains(within, each, call)),
  containsall: ([within = null, ...sought], call) =>
    sought.flat().every((each) => contains(within, each, call)),

  file: fileOf,
  asfile: fileOf,
  hasproperty: ([file = null, name = null], call) =>
    contains(index(file, 'properties', call), name, call),
  hastag: fileHas('tags', (tag, sought, call) => lyingWithin(bare(sought, call))(bare(tag, call))),
  infolder: fileHas('folder', (folder, sought, call) =>
    lyingWithin(bare(sought, call))(bare(folder, call)),
  ),
  haslink: fileHas('links', (link, sought, call) => {
    const target = typeof sought === 'string' ? call.link(sought) : linkIn(sought);
    return equals(link, target ?? null, call.budget);
  }),
};
