import { Refusal } from '../../refusal.ts';
import { matchKey } from '../../text/fold.ts';
import { formatNumber } from '../../text/numbers.ts';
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
import { type DiceTerm, MAX_DICE, readTerm, rollTerm } from './term.ts';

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

const NAME = /^@(\p{L}[\p{L}\d_]*)/u;
const NOT_ASCII = /[^ -~]/;
const NUMBER = /^\d+(\.\d{1,6})?/;

function readOperand(rest: string): { term: DiceExpression; length: number } | undefined {
  const dice = readTerm(rest);
  if (dice) return dice;
  const digits = NUMBER.exec(rest)?.[0];
  if (digits) return { term: { type: 'number', value: Number(digits) }, length: digits.length };
  const name = NAME.exec(rest)?.[1];
  return name ? { term: { type: 'name', name }, length: name.length + 1 } : undefined;
}

const RANKS = { '+': 1, '-': 1, '*': 2, '/': 2, negative: 3, operand: 4 };
const GRAMMAR = 'it takes dice such as 2d6, numbers, + - * / and brackets';

class FormulaReader {
  readonly #typed: string;
  #rest: string;
  #lastSign = '';

  constructor(typed: string) {
    this.#typed = typed;
    this.#rest = inPlainSigns(typed).trimStart();
  }

  formula(): Formula {
    const roll = this.#expression(0);
    if (this.#rest === '') return { roll };
    const comparison = COMPARISONS.find((sign) => this.#take(sign)) ?? this.#refuse(GRAMMAR);
    const target = this.#expression(0);
    return this.#rest === '' ? { roll, check: { comparison, target } } : this.#refuse(GRAMMAR);
  }

  /** Reads on for as long as the operators bind tighter than `rank`. */
  #expression(rank: number): DiceExpression {
    let left = this.#operand();
    for (;;) {
      const next = this.#rest[0];
      const operator = OPERATORS.find((known) => known === next);
      if (!operator || RANKS[operator] <= rank) return left;
      this.#take(operator);
      left = { type: 'operation', operator, left, right: this.#expression(RANKS[operator]) };
    }
  }

  #operand(): DiceExpression {
    const operand = readOperand(this.#rest);
    if (operand) {
      this.#rest = this.#rest.slice(operand.length).trimStart();
      return operand.term;
    }
    if (this.#take('+')) return this.#operand();
    if (this.#take('-')) return { type: 'minus', of: this.#operand() };
    if (!this.#take('('))
      this.#refuse(this.#rest === '' ? `expected expression after ${this.#lastSign}` : GRAMMAR);
    const inner = this.#expression(0);
    return this.#take(')') ? inner : this.#refuse(this.#rest === '' ? 'unclosed (' : GRAMMAR);
  }

  #take(sign: string): boolean {
    if (!this.#rest.startsWith(sign)) return false;
    this.#lastSign = sign;
    this.#rest = this.#rest.slice(sign.length).trimStart();
    return true;
  }

  #refuse(reason: string): never {
    throw new Refusal(`"${this.#typed}" is not a dice formula: ${reason}.`);
  }
}

function countDice(node: DiceExpression): number {
  if (node.type === 'minus') return countDice(node.of);
  if (node.type === 'operation') return countDice(node.left) + countDice(node.right);
  return node.type === 'dice' ? node.count : 0;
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
  const formula = new FormulaReader(typed).formula();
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

interface Worked {
  value: Fraction;
  working: string;
  /** How tightly the working holds together, which says whether it needs brackets. */
  rank: number;
}

const bracketed = (part: Worked, rank: number): string =>
  part.rank < rank ? `(${part.working})` : part.working;

function work(node: DiceExpression, dice: DieSource, values: DiceValues): Worked {
  if (node.type === 'dice') {
    const { total, working } = rollTerm(node, dice);
    return { value: fractionOf(total), working, rank: RANKS.operand };
  }
  if (node.type === 'minus') {
    const inner = work(node.of, dice, values);
    const working = `-${bracketed(inner, RANKS.operand)}`;
    return { value: negated(inner.value), working, rank: RANKS.negative };
  }
  if (node.type === 'operation') {
    const left = work(node.left, dice, values);
    const right = work(node.right, dice, values);
    const rank = RANKS[node.operator];
    return {
      value: combine(node.operator, left.value, right.value),
      working: `${bracketed(left, rank)} ${node.operator} ${bracketed(right, rank + 1)}`,
      rank,
    };
  }
  const value = constantOf(node, values);
  const rank = value < 0 ? RANKS.negative : RANKS.operand;
  return { value: fractionOf(value), working: String(value), rank };
}

/** Division is exact on the way, and the total is rounded down once. */
export function rollDice(
  expression: DiceExpression,
  dice: DieSource,
  values: DiceValues = {},
): DiceRoll {
  const { value, working } = work(expression, dice, values);
  return { total: roundedDown(value), working };
}
