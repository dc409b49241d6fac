// Other programs' formulas, as numbers and as dice that Arbiter rolls.
import { piecesOf } from '#shared/markdown/pieces.ts';
import { parseDice, rollDice } from '#shared/rules/dice/expression.ts';
import { escapeMarkdown } from './markdown.ts';
import { tried } from './reading.ts';

const ARITHMETIC = /^[\d\s+*/().-]+$/;
const INNERMOST = /(floor|ceil|max|min|(?<!\w))\(([\d\s+*/.,-]+)\)/g;
const MAX_LENGTH = 200;

/** Rounded down. Undefined for a formula with dice or words. */
export function constant(formula: string): number | undefined {
  if (!ARITHMETIC.test(formula)) return undefined;
  return tried(() => rollDice(parseDice(formula), { roll: () => 1 }).total)[1] ?? undefined;
}

function workOut(whole: string, name: string, inner: string): string {
  // Rounding here would change "(1 / 2) * 4".
  if (!name && inner.includes('/')) return whole;
  const sign = name === 'ceil' ? -1 : 1;
  const values = inner.split(',').map((part) => sign * (constant(`${sign} * (${part})`) ?? NaN));
  const value = name === 'min' ? Math.min(...values) : Math.max(...values);
  return Number.isNaN(value) ? whole : String(value);
}

/** Works out all that holds no dice, and drops flavour text: "(1 + 2)d6[fire] + 0" is "3d6". */
export function simplify(formula: string): string {
  let [before, now] = ['', formula.replace(/\[[^\]]*\]|[{}]/g, '').trim()];
  if (now.length > MAX_LENGTH) return now;
  while (now !== before) [before, now] = [now, now.replace(INNERMOST, workOut)];
  const tidy = now
    .replace(/^\(([^()]*)\)$/, '$1')
    .replace(/\+\s*-\s*/g, '- ')
    // Counting successes, such as `cs>25`.
    .replace(/(?<=\d)c[sf][<>=]*\d*/g, '')
    .replace(/\+\s*\+/g, '+')
    .replace(/\s*\+\s*0(?=\s*(?:[+-]|$))/g, '');
  return String(constant(tidy) ?? tidy);
}

export const averageOf = (formula: string): number | undefined =>
  constant(
    formula.replace(
      /(\d*)d(\d+)/g,
      (_, count: string, sides: string) => `(${count || 1} * (${sides} + 1) / 2)`,
    ),
  );

/** The dice with which a formula begins roll, and the rest is text. Undefined if none do. */
export function writeDice(formula: string): string | undefined {
  const [dice] =
    (formula.length <= MAX_LENGTH && /^[\dd%khl+*/() -]*[\d%hl)](?![a-z\d])/i.exec(formula)) || [];
  if (!dice || !/d[\d%]/i.test(dice) || tried(() => parseDice(dice))[0]) return undefined;
  // Braces make dice of whatever a bare formula would not, and `×` is no Markdown.
  const spelled = dice.replaceAll('*', '×');
  const rollsBare = piecesOf(spelled).some(
    ({ type, source }) => type === 'dice' && source === spelled,
  );
  const written = rollsBare ? spelled : `{${spelled}}`;
  return written + escapeMarkdown(`.${formula.slice(dice.length)}`).slice(1);
}

export const writeFormula = (formula: string): string =>
  writeDice(formula) ?? escapeMarkdown(formula);

/** A label that spells out dice gives way to the dice themselves. */
export const labelled = (label: string | undefined, written: string): string =>
  label && !/\dd\d|^d\d/.test(label) ? `${escapeMarkdown(label)} (${written})` : written;
