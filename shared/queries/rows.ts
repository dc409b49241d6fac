// Applies a query's clauses to the entries that it starts from.
import { mapValues } from 'es-toolkit';
import { OverBudget } from '#shared/expression/budget.ts';
import { evaluate } from '#shared/expression/evaluate.ts';
import { index } from '#shared/expression/operators.ts';
import type { Expression } from '#shared/expression/syntax.ts';
import {
  asList,
  compare,
  type Environment,
  equals,
  Fields,
  isTruthy,
  type Value,
} from '#shared/expression/values.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Clause, Query, SortKey, Source } from './query.ts';

/** Making a row costs about this many steps. */
const ROW_STEPS = 10;

/** The campaign, as one reader knows it. */
export interface Campaign extends Environment {
  /** The entry whose text holds the query. */
  here: Fields | null;
  select(source: Source | undefined): Fields[];
}

export const scopeOf = (row: Fields, { here }: Campaign): Fields =>
  Fields.of([
    ['this', here],
    ['row', row],
  ]).over(row);

/** One run of a query. A row that an expression fails on is left out, and the reason is kept. */
export class Run {
  readonly query: Query;
  readonly campaign: Campaign;
  readonly failures: string[] = [];

  constructor(query: Query, campaign: Campaign) {
    this.query = query;
    this.campaign = campaign;
  }

  #scope(row: Fields): Fields {
    const { formulas } = this.query;
    if (!formulas) return scopeOf(row, this.campaign);
    const formula = Fields.lazy(
      mapValues(formulas, (expression) => (): Value => evaluate(expression, scope, this.campaign)),
    );
    const scope = Fields.of([
      ['note', row],
      ['formula', formula],
    ]).over(scopeOf(row, this.campaign));
    return scope;
  }

  /** Each row with the values of some expressions. */
  valued(rows: Fields[], expressions: Expression[]): { row: Fields; values: Value[] }[] {
    return rows.flatMap((row) => {
      const scope = this.#scope(row);
      try {
        return { row, values: expressions.map((each) => evaluate(each, scope, this.campaign)) };
      } catch (error) {
        if (!(error instanceof Refusal) || error instanceof OverBudget) throw error;
        this.campaign.budget.spend(ROW_STEPS * 10);
        this.failures.push(error.message);
        return [];
      }
    });
  }

  #sorted(rows: Fields[], keys: SortKey[]): { row: Fields; values: Value[] }[] {
    const expressions = keys.map(({ expression }) => expression);
    return this.valued(rows, expressions).sort((a, b) => {
      for (const [at, { descending }] of keys.entries()) {
        const order = compare(a.values[at] ?? null, b.values[at] ?? null, this.campaign.budget);
        if (order !== 0) return descending ? -order : order;
      }
      return 0;
    });
  }

  #grouped(rows: Fields[], name: string, expression: Expression): Fields[] {
    const groups: { key: Value; members: Fields[] }[] = [];
    for (const { row, values } of this.#sorted(rows, [{ expression, descending: false }])) {
      const [last, key = null] = [groups.at(-1), values[0]];
      if (last && equals(last.key, key, this.campaign.budget)) last.members.push(row);
      else groups.push({ key, members: [row] });
    }
    return groups.map(({ key, members }) =>
      Fields.of([
        [name, key],
        ['key', key],
        ['rows', members],
      ]),
    );
  }

  #flattened(rows: Fields[], name: string, expression: Expression): Fields[] {
    return this.valued(rows, [expression]).flatMap(({ row, values: [value = null] }) => {
      const items = Array.isArray(value) ? value : [value];
      this.campaign.budget.spend(items.length * ROW_STEPS);
      return items.map((item) => Fields.of([[name, item]]).over(row));
    });
  }

  #apply(rows: Fields[], clause: Clause): Fields[] {
    switch (clause.type) {
      case 'where':
        return this.valued(rows, [clause.expression])
          .filter(({ values }) => values.every(isTruthy))
          .map(({ row }) => row);
      case 'sort':
        return this.#sorted(rows, clause.keys).map(({ row }) => row);
      case 'limit':
        return rows.slice(0, clause.count);
      case 'group':
        return this.#grouped(rows, clause.name, clause.expression);
      case 'flatten':
        return this.#flattened(rows, clause.name, clause.expression);
    }
  }

  /** The objects in a list that a row holds, such as the `rows` of a group. */
  listed(row: Fields, ...path: string[]): Fields[] {
    const value = path.reduce<Value>((object, key) => index(object, key, this.campaign), row);
    return asList(value).filter((item) => item instanceof Fields);
  }

  rows(): Fields[] {
    const { form, source, clauses } = this.query;
    const entries = this.campaign.select(source);
    const start =
      form === 'task'
        ? entries.flatMap((entry) =>
            this.listed(entry, 'file', 'tasks').map((task) => task.over(entry)),
          )
        : entries;
    return clauses.reduce((rows, clause) => this.#apply(rows, clause), start);
  }
}
