// Applies a query's clauses to the entries that it starts from.
import { mapValues, union } from 'es-toolkit';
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
import { byName, firstInOrder, type Unsorted } from './order.ts';
import type { Clause, Query, SortKey, Source } from './query.ts';

/** Making a row costs about this many steps. */
const ROW_STEPS = 10;

/** The campaign, as one reader knows it. */
export interface Campaign extends Environment {
  /** The entry whose text holds the query. */
  here: Fields | null;
  forPlayers?: boolean;
  select(source: Source | undefined): Fields[];
}

export const scopeOf = (row: Fields, { here }: Campaign): Fields =>
  new Fields(
    (name) => (name === 'this' ? here : name === 'row' ? row : row.get(name)),
    () => union(['this', 'row'], row.names()),
    row.link,
  );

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

  /** Rows whose keys are alike keep the order that they had. */
  #sorted({ rows, order }: Unsorted, keys: SortKey[]): Unsorted {
    const expressions = keys.map(({ expression }) => expression);
    const valuesOf = new Map(
      this.valued(rows, expressions).map(({ row, values }) => [row, values]),
    );
    return {
      rows: [...valuesOf.keys()],
      order: (a, b) => {
        const one = valuesOf.get(a);
        const other = valuesOf.get(b);
        for (let at = 0; at < keys.length; at += 1) {
          const sign = compare(one?.[at] ?? null, other?.[at] ?? null, this.campaign.budget);
          if (sign !== 0) return keys[at]?.descending ? -sign : sign;
        }
        return order?.(a, b) ?? 0;
      },
    };
  }

  #grouped(rows: Fields[], name: string, expression: Expression): Fields[] {
    const { budget } = this.campaign;
    const keyed = this.valued(rows, [expression]).map(({ row, values: [key = null] }) => ({
      row,
      key,
    }));
    const groups: { key: Value; members: Fields[] }[] = [];
    for (const { row, key } of keyed.sort((a, b) => compare(a.key, b.key, budget))) {
      const last = groups.at(-1);
      if (last && equals(last.key, key, budget)) last.members.push(row);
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

  #apply(before: Unsorted, clause: Clause): Unsorted {
    switch (clause.type) {
      case 'where': {
        const rows = this.valued(before.rows, [clause.expression])
          .filter(({ values }) => values.every(isTruthy))
          .map(({ row }) => row);
        return { ...before, rows };
      }
      case 'sort':
        return this.#sorted(before, clause.keys);
      case 'limit':
        return { rows: firstInOrder(before, clause.count) };
      case 'group':
        return { rows: this.#grouped(firstInOrder(before), clause.name, clause.expression) };
      case 'flatten':
        return { rows: this.#flattened(firstInOrder(before), clause.name, clause.expression) };
    }
  }

  /** The objects in a list that a row holds, such as the `rows` of a group. */
  listed(row: Fields, ...path: string[]): Fields[] {
    const value = path.reduce<Value>((object, key) => index(object, key, this.campaign), row);
    return asList(value).filter((item) => item instanceof Fields);
  }

  rows(): Unsorted {
    const { form, source, clauses } = this.query;
    const entries = this.campaign.select(source);
    const start =
      form === 'task'
        ? entries.flatMap((entry) =>
            this.listed(entry, 'file', 'tasks').map((task) => task.over(entry)),
          )
        : entries;
    return clauses.reduce<Unsorted>((rows, clause) => this.#apply(rows, clause), {
      rows: start,
      order: byName(),
    });
  }
}
