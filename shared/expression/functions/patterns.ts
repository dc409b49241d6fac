// Users' regular expressions run on RE2, whose time grows only in step with the text.
import { RE2JS, RE2JSException } from 're2js';
import { Refusal } from '#shared/refusal.ts';
import type { Budget } from '../budget.ts';
import type { Builtins } from '../syntax.ts';
import { typed } from './define.ts';

const MAX_LENGTH = 500;
/** Compiling a pattern costs about this many steps for each instruction that it comes to. */
const COMPILING_STEPS = 10;
/** And this many for each use of Unicode's tables, as in `\pL` and `(?i)`. */
const TABLE_STEPS = 20_000;

/** A pattern is compiled once for all the rows of a query. */
const compiled = new WeakMap<Budget, Map<string, RE2JS>>();

function compile(source: string, budget: Budget): RE2JS {
  if (source.length > MAX_LENGTH)
    throw new Refusal(`A pattern holds at most ${MAX_LENGTH} characters.`);
  const known = compiled.get(budget) ?? new Map<string, RE2JS>();
  compiled.set(budget, known);
  let pattern = known.get(source);
  if (pattern) return pattern;
  const tables = source.match(/\\p|\(\?\w*i/gi)?.length ?? 0;
  budget.spend(source.length * COMPILING_STEPS + tables * TABLE_STEPS);
  try {
    pattern = RE2JS.compile(RE2JS.translateRegExp(source), RE2JS.LOOKBEHINDS);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    throw new Refusal(`The pattern "${source}" is not supported (${error.message}).`);
  }
  budget.spend(pattern.programSize() * COMPILING_STEPS);
  known.set(source, pattern);
  return pattern;
}

/** Pays for one search of the text. */
function patternFor(source: string, length: number, budget: Budget): RE2JS {
  const pattern = compile(source, budget);
  budget.read(pattern.programSize() * (length + 1));
  return pattern;
}

/** Each search may read all the rest of the text, so each is paid for. */
function* matchesOf(source: string, text: string, budget: Budget): Generator<RegExpMatchArray> {
  for (const match of patternFor(source, text.length, budget).matchAll(text)) {
    yield match;
    patternFor(source, text.length - (match.index ?? 0), budget);
  }
}

function replaced(text: string, source: string, replacement: string, budget: Budget): string {
  let [result, done] = ['', 0];
  for (const match of matchesOf(source, text, budget)) {
    result += text.slice(done, match.index);
    done = (match.index ?? 0) + match[0].length;
    let length = result.length + replacement.length;
    result += replacement.replace(/\$([$&1-9])/g, (mark, group: string) => {
      if (group === '$' || Number(group) >= match.length) return group === '$' ? group : mark;
      const found = match[group === '&' ? 0 : Number(group)] ?? '';
      budget.write((length += found.length));
      return found;
    });
    budget.write(length);
  }
  return result + text.slice(done);
}

function split(text: string, source: string, budget: Budget): string[] {
  const parts = [];
  let done = 0;
  for (const match of matchesOf(source, text, budget)) {
    const at = match.index ?? 0;
    if (match[0] === '' && (at === done || at === text.length)) continue;
    parts.push(text.slice(done, at), ...match.slice(1).map((group) => group ?? ''));
    done = at + match[0].length;
  }
  return [...parts, text.slice(done)];
}

export const PATTERN_FUNCTIONS: Builtins = {
  regextest: typed(['string', 'string'], ([source, text], { budget }) =>
    patternFor(source, text.length, budget).test(text),
  ),
  regexmatch: typed(['string', 'string'], ([source, text], { budget }) =>
    patternFor(source, text.length, budget).testExact(text),
  ),
  regexreplace: typed(['string', 'string', 'string'], (inputs, { budget }) =>
    replaced(...inputs, budget),
  ),
  split: typed(['string', 'string', 'number?'], ([text, source, limit], { budget }) =>
    split(text, source, budget).slice(0, limit),
  ),
};
