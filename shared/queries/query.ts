import type { Expression } from '#shared/expression/syntax.ts';

/** Which entries a query starts from. `kind` and `inside` are Arbiter's own. */
export type Source =
  | { type: 'tag' | 'path' | 'kind'; text: string }
  | { type: 'linksTo' | 'outgoing' | 'inside'; text: string }
  | { type: 'not'; source: Source }
  | { type: 'and' | 'or'; left: Source; right: Source };

export interface Column {
  name: string;
  expression: Expression;
}

export interface SortKey {
  expression: Expression;
  descending: boolean;
}

export type Clause =
  | { type: 'where'; expression: Expression }
  | { type: 'sort'; keys: SortKey[] }
  | { type: 'limit'; count: number }
  | ({ type: 'group' | 'flatten' } & Column);

export interface Query {
  form: 'list' | 'table' | 'task';
  /** Whether each row starts with its entry, or with the key of its group. */
  withId: boolean;
  columns: Column[];
  source?: Source;
  /** Applied in order. */
  clauses: Clause[];
  /** A base's, which its expressions read as `formula.name`. */
  formulas?: Record<string, Expression>;
}
