import jsep from 'jsep';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { matchKey } from '#shared/text/fold.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import {
  combine,
  type Fraction,
  fractionOf,
  negated,
  type Operator,
  OPERATORS,
  roundedDown,
} from './fraction.ts';
import type { DieSource } from './random.ts';
import {
  type DiceTerm,
  type Die,
  MAX_DICE,
  readTerm,
  rollTerm,
  showDice,
  totalOf,
} from './term.ts';

const MAX_FORMULA_LENGTH = 200;

export type DiceExpression =
  | DiceTerm
  | { type: 'number'; value: number }
  | { type: 'name'; name: string }
  | { type: 'minus'; of: DiceExpression }
  | { type: 'operation'; operator: Operator; left: DiceExpression; right: DiceExpression };

/** What each `@name` stands for, whatever its case and spaces: `@sword_parry` is Sword Parry. */
export type DiceValues = Readonly<Record<string, number>>;

export interface DiceRoll {
  total: number;
  /** Every die as it fell: "[3, 5] + 1". */
  working: string;
}

const COMPARISONS = ['<=', '<', '>=', '>'] as const;

/** A roll, and what it has to beat or stay under: `ID <= @Sword`. */
export interface Formula {
  roll: DiceExpression;
  check?: { comparison: (typeof COMPARISONS)[number]; target: DiceExpression };
}

const OWN_TOKEN = 'DiceToken';
const NAME = /^@(\p{L}[\p{L}\d_]*)/u;
const NOT_ASCII = /[^ -~]/;
const NUMBER = /^\d+(\.\d{1,6})?/;

/** Reads every operand itself, which leaves operators, precedence and brackets to jsep. */
function readOperand(rest: string): { term: DiceExpression; length: number } | undefined {
  const dice = readTerm(rest);
  if (dice) return dice;
  const digits = NUMBER.exec(rest)?.[0];
  if (digits) return { term: { type: 'number', value: Number(digits) }, length: digits.length };
  const name = NAME.exec(rest)?.[1];
  return name ? { term: { type: 'name', name }, length: name.length + 1 } : undefined;
}

jsep.hooks.add('gobble-token', function (found) {
  const operand = readOperand(this.expr.slice(this.index));
  if (!operand) return;
  this.index += operand.length;
  found.node = { type: OWN_TOKEN, term: operand.term };
});

function fromTree(tree: jsep.Expression): DiceExpression {
  if (tree.type === OWN_TOKEN) return tree.term as DiceExpression;
  const node = tree as jsep.CoreExpression;
  if (node.type === 'UnaryExpression' && node.operator === '+') return fromTree(node.argument);
  if (node.type === 'UnaryExpression' && node.operator === '-') {
    return { type: 'minus', of: fromTree(node.argument) };
  }
  const operator = OPERATORS.find((known) => known === tree.operator);
  if (node.type === 'BinaryExpression' && operator) {
    return { type: 'operation', operator, left: fromTree(node.left), right: fromTree(node.right) };
  }
  throw new Error('it takes dice such as 2d6, numbers, + - * / and brackets');
}

function countDice(node: DiceExpression): number {
  if (node.type === 'minus') return countDice(node.of);
  if (node.type === 'operation') return countDice(node.left) + countDice(node.right);
  return node.type === 'dice' ? node.count : 0;
}

function formulaFrom(tree: jsep.Expression): Formula {
  const comparison = COMPARISONS.find((known) => known === tree.operator);
  if (!comparison) return { roll: fromTree(tree) };
  const { left, right } = tree as jsep.BinaryExpression;
  return { roll: fromTree(left), check: { comparison, target: fromTree(right) } };
}

const SIGNS: Record<string, string> = {
  '−': '-',
  '–': '-',
  '×': '*',
  '÷': '/',
  '≤': '<=',
  '≥': '>=',
};

function inPlainSigns(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return text.normalize('NFKC').replace(/[−–×÷≤≥]/g, (sign) => SIGNS[sign] ?? sign);
}

export function parseFormula(text: string): Formula {
  const typed = text.trim();
  if (typed === '') throw new Refusal('A roll needs a formula, such as 2d6+1.');
  if (typed.length > MAX_FORMULA_LENGTH) {
    throw new Refusal(`A dice formula can hold at most ${MAX_FORMULA_LENGTH} characters.`);
  }
  let formula: Formula;
  try {
    formula = formulaFrom(jsep(inPlainSigns(typed)));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const reason = messageOf(error)
      .replace(/ at character \d+$/, '')
      .replace(/^./, (first) => first.toLowerCase());
    throw new Refusal(`"${typed}" is not a dice formula: ${reason}.`);
  }
  if (countDice(formula.roll) + (formula.check ? countDice(formula.check.target) : 0) > MAX_DICE) {
    throw new Refusal(`${typed} is too many dice: a roll holds at most ${formatNumber(MAX_DICE)}.`);
  }
  return formula;
}

/** A formula that gives a number. */
export function parseDice(text: string): DiceExpression {
  const { roll, check } = parseFormula(text);
  if (check) throw new Refusal(`"${text.trim()}" is a check, and a number is needed here.`);
  return roll;
}

export function constantOf(
  node: Extract<DiceExpression, { type: 'number' | 'name' }>,
  values: DiceValues,
): number {
  if (node.type === 'number') return node.value;
  const key = Object.hasOwn(values, node.name)
    ? node.name
    : Object.keys(values).find((name) => matchKey(name) === matchKey(node.name));
  const value = key === undefined ? undefined : values[key];
  if (value === undefined) throw new Refusal(`There is no value named @${node.name} here.`);
  return value;
}

interface Throw {
  total: number;
  /** The dice of each term, from left to right. */
  thrown: Die[][];
}

/** Division is exact on the way, and the total is rounded down once. */
export function throwDice(
  expression: DiceExpression,
  dice: DieSource,
  values: DiceValues = {},
): Throw {
  const thrown: Die[][] = [];
  function valueOf(node: DiceExpression): Fraction {
    if (node.type === 'minus') return negated(valueOf(node.of));
    if (node.type === 'operation')
      return combine(node.operator, valueOf(node.left), valueOf(node.right));
    if (node.type !== 'dice') return fractionOf(constantOf(node, values));
    const rolled = rollTerm(node, dice);
    thrown.push(rolled);
    return fractionOf(totalOf(rolled));
  }
  return { total: roundedDown(valueOf(expression)), thrown };
}

/** How tightly a part holds together, which says whether it needs brackets. */
const RANKS = { '+': 1, '-': 1, '*': 2, '/': 2, negative: 3, operand: 4 };

/** A throw with its working written out. */
export function rollDice(
  expression: DiceExpression,
  dice: DieSource,
  values: DiceValues = {},
): DiceRoll {
  const { total, thrown } = throwDice(expression, dice, values);
  function show(node: DiceExpression, needed: number): string {
    const bracketed = (rank: number, text: string): string => (rank < needed ? `(${text})` : text);
    if (node.type === 'dice') return showDice(node, thrown.shift() ?? []);
    if (node.type === 'minus') return bracketed(RANKS.negative, `-${show(node.of, RANKS.operand)}`);
    if (node.type === 'operation') {
      const rank = RANKS[node.operator];
      const [left, right] = [show(node.left, rank), show(node.right, rank + 1)];
      const isPenalty = node.operator === '+' && Number(right) < 0;
      return bracketed(
        rank,
        isPenalty ? `${left} - ${right.slice(1)}` : `${left} ${node.operator} ${right}`,
      );
    }
    const value = constantOf(node, values);
    return bracketed(value < 0 ? RANKS.negative : RANKS.operand, String(value));
  }
  return { total, working: show(expression, 0) };
}
