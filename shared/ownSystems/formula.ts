// The dialect of the expression language in which sheets' formulas are written.
import { clamp, pick } from 'es-toolkit';
import { DateTime } from 'luxon';
import type { Budget } from '#shared/expression/budget.ts';
import { Cursor } from '#shared/expression/cursor.ts';
import { evaluate } from '#shared/expression/evaluate.ts';
import { ofAll, typed } from '#shared/expression/functions/define.ts';
import { FUNCTIONS } from '#shared/expression/functions/index.ts';
import { operate } from '#shared/expression/operators.ts';
import { readExpression } from '#shared/expression/parse.ts';
import type { Builtin, Call, Dialect, Expression } from '#shared/expression/syntax.ts';
import { type Environment, type Fields, isTruthy, type Value } from '#shared/expression/values.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';

/** Reads a chart's cell: that of the named row, or with `band` that of the row that covers a number. */
export type LookUp = (
  chart: string,
  row: Value,
  column: string | undefined,
  band: boolean,
) => Value;

const fromChart = (band: boolean): Builtin =>
  typed(['string', band ? 'number' : 'any', 'string?'], ([chart, row, column], call) =>
    (call as Call & { lookUp: LookUp }).lookUp(chart, row, column, band),
  );

const SHARED = `round trunc floor ceil abs min max average product length contains all any none
  filter map sort unique join number default lower upper`.split(/\s+/);

const DIALECT: Dialect = {
  hyphens: false,
  functions: {
    ...pick(FUNCTIONS, SHARED),
    if: ([test = null, yes = null, no = 0]) => (isTruthy(test) ? yes : no),
    clamp: typed(['number', 'number', 'number'], ([value, low, high]) => clamp(value, low, high)),
    // An empty list, or a row that lacks the value, adds nothing.
    sum: ofAll((items, { budget }) =>
      items.reduce<Value>((total, item) => operate('+', total, item ?? 0, budget), 0),
    ),
    lookup: fromChart(false),
    band: fromChart(true),
  },
};

export const FUNCTION_NAMES = Object.keys(DIALECT.functions);

/** A formula that cannot be read, and where in its text that shows. */
export class Unreadable extends Refusal {
  readonly at: number;

  constructor(message: string, at: number) {
    super(message);
    this.at = at;
  }
}

function read<Result>(source: string, parse: (cursor: Cursor) => Result): Result {
  const cursor = new Cursor(source);
  try {
    return parse(cursor);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Unreadable(
      messageOf(error),
      source.length - source.slice(cursor.position).trimStart().length,
    );
  }
}

export const parseSheetFormula = (source: string): Expression =>
  read(source, (cursor) => {
    const expression = readExpression(cursor, DIALECT);
    return cursor.atEnd ? expression : cursor.fail('an operator or the end');
  });

/** The pieces of a dice formula such as `{skill + 1}d10`: plain text, and the formulas in braces. */
export const parseTemplate = (source: string): (string | Expression)[] =>
  read(source, (cursor) => {
    const pieces: (string | Expression)[] = [];
    for (let open; (open = source.indexOf('{', cursor.position)) >= 0;) {
      pieces.push(source.slice(cursor.position, open));
      cursor.position = open + 1;
      pieces.push(readExpression(cursor, DIALECT));
      cursor.expect('}');
    }
    return [...pieces, source.slice(cursor.position)];
  });

/** Formulas know neither the date nor any entry by its name, or lists could not index their results. */
const TIMELESS = {
  now: DateTime.fromMillis(0, { zone: 'utc', locale: 'en' }),
  link: () => null,
  follow: () => null,
};

export function run(expression: Expression, scope: Fields, budget: Budget, lookUp: LookUp): Value {
  const environment: Environment & { lookUp: LookUp } = { ...TIMELESS, budget, lookUp };
  return evaluate(expression, scope, environment);
}
