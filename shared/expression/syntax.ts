import type { Environment, Value } from './values.ts';

export type Operator =
  | '+'
  | '-'
  | '*'
  | '/'
  | '%'
  | '='
  | '!='
  | '<'
  | '<='
  | '>'
  | '>='
  | '&'
  | '|';

/** A lambda is only ever the last argument of a call, or called on the spot. So nothing can recur. */
export interface Lambda {
  parameters: string[];
  body: Expression;
}

export type Expression =
  | { type: 'value'; value: Value }
  /** `at` is where a name, or the name after a dot, starts in the source. */
  | { type: 'name'; name: string; at?: number }
  | { type: 'link'; target: string }
  | { type: 'list'; items: Expression[] }
  | { type: 'object'; entries: [string, Expression][] }
  | { type: 'not'; operand: Expression }
  | { type: 'operation'; operator: Operator; left: Expression; right: Expression }
  | { type: 'index'; object: Expression; key: Expression; at?: number }
  | { type: 'call'; name: string; run: Builtin; inputs: Expression[]; lambda?: Lambda }
  | { type: 'apply'; lambda: Lambda; inputs: Expression[] };

export interface Call extends Environment {
  name: string;
  /** The call's lambda. Without one, it gives an item back as it is. */
  each: (item: Value, index: number) => Value;
}

export type Builtin = (inputs: Value[], call: Call) => Value;
export type Builtins = Record<string, Builtin>;

/** What differs between the places where expressions are written. */
export interface Dialect {
  /** By their names in lower case. */
  functions: Builtins;
  /** Whether `hit-points` is one name, rather than a subtraction. */
  hyphens: boolean;
  /** Matches the words that end an expression, and so cannot be names. Sticky. */
  reserved?: RegExp;
}
