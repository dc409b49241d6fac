import { Refusal } from '#shared/refusal.ts';
import { Cursor } from './cursor.ts';
import type { Dialect, Expression, Lambda, Operator } from './syntax.ts';
import { NAMED_DATES, readDate, readDuration } from './time.ts';
import type { Value } from './values.ts';

const LETTER = String.raw`\p{L}\p{Extended_Pictographic}_`;
const PLAIN_NAME = new RegExp(String.raw`[${LETTER}][${LETTER}\p{N}\p{M}]*`, 'uy');
export const NAME = new RegExp(String.raw`[${LETTER}][${LETTER}\p{N}\p{M}-]*`, 'uy');
export const LINK = /\[\[[^[\]\n]*\]\]/y;
const NUMBER = /\d+(?:\.\d+)?/y;
const PARAMETERS = /\([\p{L}\p{N}_,\s-]*\)\s*=>/uy;
const UNQUOTED_INPUT = /[\w :.,+-]+(?=\))/y;

/** A sticky pattern for whole words, in any case. */
export const keyword = (words: string): RegExp =>
  new RegExp(String.raw`(?:${words})(?![\p{L}\p{N}_-])`, 'iuy');

export const OR = new RegExp(String.raw`\|\|?|${keyword('or').source}`, 'iuy');
export const AND = new RegExp(`&&?|${keyword('and').source}`, 'iuy');

/** From the loosest to the tightest. */
const OPERATORS = [OR, AND, /[<>!=]=|[<>=≤≥≠]/y, /[+−-]/y, /[*/%×÷]/y];
const SPELLINGS: Record<string, Operator> = {
  or: '|',
  '||': '|',
  and: '&',
  '&&': '&',
  '==': '=',
  // As rulebooks print them, and so as they are pasted.
  '−': '-',
  '×': '*',
  '÷': '/',
  '≤': '<=',
  '≥': '>=',
  '≠': '!=',
};
const CONSTANTS = new Map<string, Value>([
  ['true', true],
  ['false', false],
  ['null', null],
]);
/** As methods these take a bare expression, in which `value` and `index` stand for each item. */
const OVER_ITEMS = ['filter', 'map'];

export const constant = (value: Value): Expression => ({ type: 'value', value });

class Parser {
  readonly #cursor: Cursor;
  readonly #dialect: Dialect;
  readonly #name: RegExp;

  constructor(cursor: Cursor, dialect: Dialect) {
    this.#cursor = cursor;
    this.#dialect = dialect;
    this.#name = dialect.hyphens ? NAME : PLAIN_NAME;
  }

  expression = (): Expression => this.#cursor.nested(() => this.#choice());

  /** Meta Bind writes a choice as `test ? a : b`. */
  #choice(): Expression {
    const test = this.#operation(0);
    if (!this.#dialect.functions.choice || !this.#cursor.take('?')) return test;
    const ifTrue = this.expression();
    this.#cursor.expect(':');
    return this.#named('choice', [test, ifTrue, this.expression()]);
  }

  #operation(level: number): Expression {
    const pattern = OPERATORS[level];
    if (!pattern) return this.#signed();
    let left = this.#operation(level + 1);
    for (let sign; (sign = this.#cursor.take(pattern)?.toLowerCase());) {
      const operator = SPELLINGS[sign] ?? (sign as Operator);
      left = { type: 'operation', operator, left, right: this.#operation(level + 1) };
    }
    return left;
  }

  #signed(): Expression {
    const sign = this.#cursor.take(/[−-]|!(?!\[\[[^[\]\n]*\]\](?![.[]))/y);
    if (!sign) return this.#withSuffixes(this.#operand());
    const operand = this.#cursor.nested(() => this.#signed());
    if (sign === '!') return { type: 'not', operand };
    return { type: 'operation', operator: '*', left: operand, right: constant(-1) };
  }

  #withSuffixes(operand: Expression): Expression {
    const cursor = this.#cursor;
    let object = operand;
    for (let mark; (mark = cursor.take(/[.[]/y));) {
      if (mark === '[') {
        object = { type: 'index', object, key: this.expression() };
        cursor.expect(']');
        continue;
      }
      const name = cursor.expect(this.#name, 'a name after the dot');
      object = cursor.take('(')
        ? this.#call(name, object)
        : { type: 'index', object, key: constant(name), at: cursor.position - name.length };
    }
    return object;
  }

  #operand(): Expression {
    const cursor = this.#cursor;
    const text = cursor.takeQuoted();
    if (text !== undefined) return constant(text);
    const number = cursor.take(NUMBER);
    if (number) return constant(Number(number));
    if (cursor.take('!')) return this.#named('embed', [this.#operand()]);
    const link = cursor.take(LINK);
    if (link) return { type: 'link', target: link.slice(2, -2) };
    if (cursor.take('[')) return { type: 'list', items: cursor.listUntil(']', this.expression) };
    if (cursor.take('{'))
      return { type: 'object', entries: cursor.listUntil('}', () => this.#entry()) };
    if (cursor.take('(')) return this.#bracketed();

    const { reserved } = this.#dialect;
    if (reserved && cursor.peek(reserved)) cursor.fail('a value');
    const name = cursor.expect(this.#name, 'a value');
    if (cursor.take('(')) return this.#call(name);
    const value = CONSTANTS.get(name.toLowerCase());
    return value === undefined
      ? { type: 'name', name, at: cursor.position - name.length }
      : constant(value);
  }

  #entry(): [string, Expression] {
    const key = this.#cursor.takeQuoted() ?? this.#cursor.expect(this.#name, 'a name');
    this.#cursor.expect(':');
    return [key, this.expression()];
  }

  #bracketed(): Expression {
    const lambda = this.#lambda();
    const inner = lambda?.body ?? this.expression();
    this.#cursor.expect(')');
    if (!lambda) return inner;
    this.#cursor.expect('(');
    return { type: 'apply', lambda, inputs: this.#cursor.listUntil(')', this.expression) };
  }

  #lambda(): Lambda | undefined {
    const head = this.#cursor.take(PARAMETERS);
    if (!head) return undefined;
    return { parameters: head.match(/[\p{L}\p{N}_-]+/gu) ?? [], body: this.expression() };
  }

  /** `date(today)`, `date(2024-03-09)` and `dur(2 days)` need no quotation marks. */
  #unquoted(name: string): Expression[] {
    const text = this.#cursor.peek(UNQUOTED_INPUT)?.trim() ?? '';
    const isLiteral =
      name === 'date'
        ? NAMED_DATES.has(text) || readDate(text)
        : name === 'dur' && readDuration(text);
    return isLiteral && this.#cursor.take(UNQUOTED_INPUT) ? [constant(text)] : [];
  }

  /** A method is a function, called with its object first. */
  #call(name: string, object?: Expression): Expression {
    const inputs = object ? [object] : this.#unquoted(name);
    let lambda: Lambda | undefined;
    this.#cursor.listUntil(')', () => {
      lambda = this.#lambda();
      if (lambda) return;
      if (object && OVER_ITEMS.includes(name))
        lambda = { parameters: ['value', 'index'], body: this.expression() };
      else inputs.push(this.expression());
    });
    return this.#named(name, inputs, lambda);
  }

  #named(written: string, inputs: Expression[], lambda?: Lambda): Expression {
    const [{ functions }, name] = [this.#dialect, written.toLowerCase()];
    const run = Object.hasOwn(functions, name) && functions[name];
    if (!run) throw new Refusal(`The function "${written}" is not supported.`);
    return { type: 'call', name, run, inputs, lambda };
  }
}

/** Reads one expression, and leaves the cursor after it. */
export const readExpression = (cursor: Cursor, dialect: Dialect): Expression =>
  new Parser(cursor, dialect).expression();

export function parseExpression(source: string, dialect: Dialect): Expression {
  const cursor = new Cursor(source);
  const expression = readExpression(cursor, dialect);
  return cursor.atEnd ? expression : cursor.fail('an operator or the end');
}
