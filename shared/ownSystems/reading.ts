// One sheet, worked out. Each value is worked out once, when it is first asked for.
import { attempt, once, sortBy } from 'es-toolkit';
import { Budget } from '#shared/expression/budget.ts';
import type { Expression } from '#shared/expression/syntax.ts';
import { Fields, isTruthy, toText, typeOf, type Value } from '#shared/expression/values.ts';
import type { Subject } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Figure, figure, overridden, type Term } from '#shared/rules/figure.ts';
import { inOrder } from '#shared/rules/rows.ts';
import type { Surroundings } from '#shared/rules/system.ts';
import { CHANGE_ORDER, CHANGES } from './changes.ts';
import { type Change, type FieldOf, isNumeric, nameOf, type OwnField } from './definition.ts';
import { type LookUp, run } from './formula.ts';
import type { Layout, Rulebook } from './rulebook.ts';
import { linkedId, type OwnSheet, ownSheet, readStored } from './sheetData.ts';

/** For one sheet, with all that it holds. */
const STEPS = 200_000;
const MAX_TERMS = 40;

export interface Row {
  id: string;
  list: FieldOf<'list'>;
  cells: Record<string, unknown>;
}

/** Further names for one formula. It adds the numbers that it reads to `terms`. */
export type Extras = (name: string, terms: Term[]) => Value | undefined;

export interface Source {
  subject: Subject;
  data: OwnSheet;
  around: Surroundings;
  /** Given for the sheet of another entry than the one whose surroundings these are. */
  id?: number;
  budget?: Budget;
  /** Left out, the one that the data names. */
  layout?: Layout;
}

/** The key of a figure's override. */
export const keyIn = (field: OwnField, row?: Row): string =>
  row ? `${row.list.id}.${row.id}.${field.id}` : field.id;

function note(terms: Term[], label: string, value: Value, house?: boolean): Value {
  const isNew = terms.length < MAX_TERMS && !terms.some((term) => term.label === label);
  if (typeof value === 'number' && isNew)
    terms.push(house ? { label, value, house } : { label, value });
  return value;
}

/** Having no value, as after a division by zero, counts as 0. */
function toNumber(value: Value, what = 'It'): number {
  if (typeof value === 'number')
    return Number.isInteger(value) ? value : Number(value.toPrecision(15));
  if (value === null || typeof value === 'boolean') return Number(value);
  throw new Refusal(`${what} gives ${typeOf(value)}, where a number is needed.`);
}

export class Reading {
  readonly book: Rulebook;
  readonly layout: Layout;
  readonly data: OwnSheet;
  readonly #source: Source;
  readonly #budget: Budget;
  /** Null while it is being worked out. */
  readonly #results = new Map<string, Figure<number | string> | Refusal | null>();

  constructor(book: Rulebook, source: Source) {
    const layout = source.layout ?? book.layoutOf(source.subject, source.data.sheet);
    if (!layout) throw new Refusal(`${book.definition.name} has no sheet for this kind of entry.`);
    [this.book, this.layout, this.data, this.#source] = [book, layout, source.data, source];
    this.#budget = source.budget ?? new Budget(STEPS);
  }

  rows(list: FieldOf<'list'>): Row[] {
    return inOrder(this.data.lists[list.id] ?? {}).map(([id, cells]) => ({ id, list, cells }));
  }

  rowName(row: Row): string {
    const [first] = row.list.columns;
    const name = first?.type === 'link' ? undefined : first && this.tried(first, row);
    return (typeof name === 'string' && name) || row.list.label;
  }

  stored(field: OwnField, row?: Row): ReturnType<typeof readStored> {
    return readStored(field, (row?.cells ?? this.data.values)[field.id]);
  }

  /** False for a starting value or a formula's result that would pass for the word of the sheet's source. */
  isStated(field: OwnField, row?: Row): boolean {
    const [{ onlyStated, values, printed, overrides }, key] = [this.data, keyIn(field, row)];
    if (!onlyStated || field.type === 'list') return true;
    return ((row?.cells ?? values)[field.id] ?? printed?.[key] ?? overrides[key]) !== undefined;
  }

  /** The number of a field, or a pool's maximum. One that cannot be worked out is 0, and says why. */
  figure(field: OwnField, row?: Row): Figure {
    const result = this.#result(field, row);
    if (!(result instanceof Refusal)) return result as Figure;
    return figure(field.label, 0, `It cannot be worked out. ${result.message}`);
  }

  problem(field: OwnField, row?: Row): Refusal | undefined {
    const result =
      isNumeric(field) || field.type === 'formula' ? this.#result(field, row) : undefined;
    return result instanceof Refusal ? result : undefined;
  }

  left(pool: FieldOf<'pool'>): number {
    return Math.max(pool.least ?? 0, this.figure(pool).value - (this.data.spent[pool.id] ?? 0));
  }

  /** What a formula gets for a field; null if it cannot be worked out. */
  tried(field: OwnField, row?: Row): Value {
    return this.problem(field, row) ? null : this.#value(field, row, []);
  }

  /** Works out any formula on this sheet, such as a roll's. */
  evaluate(source: string | Expression, extras?: Extras, terms: Term[] = []): Value {
    const get = (name: string): Value => {
      const extra = extras?.(name, terms);
      const value = extra === undefined ? this.#named(name, terms) : extra;
      if (value === undefined) throw new Refusal(`There is no field named "${name}".`);
      return value;
    };
    const expression = typeof source === 'string' ? this.book.formula(source) : source;
    return run(expression, new Fields(get, () => []), this.#budget, this.#lookUp(terms));
  }

  calculate(label: string, formula: string, extras?: Extras): Figure {
    const terms: Term[] = [];
    return figure(
      label,
      toNumber(this.evaluate(formula, extras, terms), `"${formula}"`),
      formula,
      terms,
    );
  }

  /** A formula's result as text, which is empty without a formula. */
  words(formula: string | undefined, extras?: Extras): string {
    return formula ? toText(this.evaluate(formula, extras) ?? '', this.#budget) : '';
  }

  /** Undefined if it cannot be worked out. */
  holds(formula: string, extras?: Extras): boolean | undefined {
    return attempt(() => isTruthy(this.evaluate(formula, extras)))[1] ?? undefined;
  }

  /** Lets a formula call a row `row`. */
  withRow(row: Row | undefined): Extras {
    return (name, terms) => (name === 'row' ? row && this.rowFields(row, terms) : undefined);
  }

  /** A dice formula, with what stands between braces filled in. */
  fill(template: string, extras?: Extras, terms: Term[] = []): string {
    const shown = (piece: string | Expression): string =>
      typeof piece === 'string'
        ? piece
        : toText(this.evaluate(piece, extras, terms) ?? 0, this.#budget);
    return this.book.template(template).map(shown).join('');
  }

  /** This sheet as another's formula sees it. Its terms are labelled with `whose`. */
  asFields(whose: string, terms: Term[]): Fields {
    const get = (name: string): Value | undefined => this.#ownField(name, terms, `${whose}: `);
    return new Fields(get, () => [...this.layout.byName.keys()]);
  }

  rowFields(row: Row, terms: Term[], prefix = ''): Fields {
    const get = (name: string): Value | undefined => {
      const column = row.list.columns.find((one) => nameOf(one) === name);
      if (!column) return undefined;
      const value = this.#value(column, row, terms);
      // The name of a row may itself be a formula over its numbers.
      const isNamed = typeof value === 'number' && row.list.columns[0]?.type !== 'formula';
      return note(
        terms,
        `${prefix}${isNamed ? `${this.rowName(row)}: ` : ''}${column.label}`,
        value,
      );
    };
    return new Fields(get, () => row.list.columns.map(nameOf));
  }

  #named(name: string, terms: Term[]): Value | undefined {
    if (name === 'held') return this.#held().map((item) => item.reading.asFields(item.name, terms));
    if (name !== 'realm') return this.#ownField(name, terms);
    const get = (part: string): Value | undefined =>
      part === 'level'
        ? note(terms, 'Level of the realm', this.#source.around.level ?? 0)
        : this.#realm()?.asFields('Realm', terms).get(part);
    return new Fields(get, () => ['level']);
  }

  #ownField(name: string, terms: Term[], prefix = ''): Value | undefined {
    const { byName } = this.layout;
    if (name === 'maximum') {
      const get = (part: string): Value | undefined => {
        const pool = byName.get(part);
        return pool && note(terms, `${prefix}${pool.label}, at most`, this.#worked(pool));
      };
      return new Fields(get, () => []);
    }
    const field = byName.get(name);
    return field && note(terms, prefix + field.label, this.#value(field, undefined, terms));
  }

  #value(field: OwnField, row: Row | undefined, terms: Term[]): Value {
    if (field.type === 'list') {
      const rows = this.rows(field);
      this.#budget.spend(rows.length);
      return rows.map((one) => this.rowFields(one, terms));
    }
    if (field.type === 'link') return linkedId(this.stored(field, row)) !== undefined;
    if (!isNumeric(field) && field.type !== 'formula') return this.stored(field, row) as Value;
    const value = this.#worked(field, row);
    return field.type === 'pool' ? this.left(field) : value;
  }

  #worked(field: OwnField, row?: Row): number | string {
    const result = this.#result(field, row);
    if (result instanceof Refusal) throw result;
    return result.value;
  }

  #result(field: OwnField, row?: Row): Figure<number | string> | Refusal {
    const key = keyIn(field, row);
    const known = this.#results.get(key);
    if (known === null) return new Refusal(`${field.label} depends on itself.`);
    if (known) return known;
    this.#results.set(key, null);
    const [error, worked] = attempt<Figure<number | string>, unknown>(() =>
      this.#workOut(field, row),
    );
    if (error && !(error instanceof Refusal)) throw error;
    const override = isNumeric(field) ? this.data.overrides[key] : undefined;
    const result =
      override === undefined
        ? (worked ?? (error as Refusal))
        : overridden(
            (worked as Figure | null) ?? figure(field.label, 0, 'It cannot be worked out.'),
            override,
          );
    this.#results.set(key, result);
    return result;
  }

  #workOut(field: OwnField, row?: Row): Figure<number | string> {
    const { label } = field;
    const inRow: Extras | undefined =
      row && ((name, terms) => this.rowFields(row, terms).get(name));
    if (field.type === 'formula' && field.gives === 'text')
      return figure(
        label,
        toText(this.evaluate(field.formula, inRow) ?? '', this.#budget),
        field.formula,
      );
    const printed = this.data.printed?.[keyIn(field, row)];
    let base: Figure;
    if (printed !== undefined) base = figure(label, printed, 'As its stat block gives it');
    else if (field.type === 'formula') base = this.calculate(label, field.formula, inRow);
    else if (field.type === 'pool') base = this.calculate(label, field.maximum);
    else base = figure(label, Number(this.stored(field, row)), 'As written on the sheet');
    return row ? base : this.#changed(base, field);
  }

  #changed(base: Figure, { id }: OwnField): Figure {
    const changes = this.#changesTo(id);
    if (changes.length === 0) return base;
    const result = { ...base, formula: `${base.formula}, then changed by conditions and items` };
    result.terms = [...base.terms, { label: 'Before any change', value: base.value }];
    for (const { label, how, by } of sortBy(changes, [(one) => CHANGE_ORDER.indexOf(one.how)])) {
      const [words, apply] = CHANGES[how];
      result.value = toNumber(apply(result.value, by)) + 0;
      result.terms.push({ label: label + words, value: by });
    }
    return result;
  }

  #changesTo(id: string): { label: string; how: Change['how']; by: number }[] {
    const found = [];
    for (const { label, changes, stacks } of this.conditions()) {
      const extras: Extras = (name) => (name === 'stacks' ? stacks : undefined);
      for (const { field, how, by } of changes)
        if (field === id)
          found.push({
            label,
            how,
            by: toNumber(this.evaluate(by, extras), `"${by}" of ${label}`),
          });
    }
    // A bag gains nothing from what is in it.
    for (const { name: label, reading } of this.#source.subject === 'item' ? [] : this.#held()) {
      const changes = reading.layout.whileHeld.filter(({ field }) => field === id);
      const given = reading.data.gives[id];
      if (
        (!given && changes.length === 0) ||
        !isTruthy(reading.evaluate(reading.layout.inUse ?? 'true'))
      )
        continue;
      if (given) found.push({ label, how: 'add' as const, by: given });
      for (const { how, by } of changes) {
        const amount = toNumber(reading.evaluate(by), `"${by}" of ${label}`);
        if (amount !== 0 || how !== 'add') found.push({ label, how, by: amount });
      }
    }
    return found;
  }

  /** Those that are in force. */
  readonly conditions = once(() =>
    this.layout.conditions.flatMap((condition) => {
      const state = this.data.conditions[condition.id];
      return state ? { ...condition, stacks: state.level ?? 1 } : [];
    }),
  );

  /** A realm holds nothing: what lies in it may read the realm, which would make a circle. */
  readonly #held = once((): { name: string; reading: Reading }[] => {
    const { subject, around, id: holder } = this.#source;
    if (subject === 'realm' || this.book.layoutsFor('item').length === 0) return [];
    return (around.held?.(holder) ?? []).flatMap(({ id, name, sheet }) =>
      sheet ? { name, reading: this.#other('item', sheet, id) } : [],
    );
  });

  /** Outside any realm, and in one without a sheet, a blank sheet stands in. */
  readonly #realm = once((): Reading | undefined => {
    const { subject, around } = this.#source;
    if (subject === 'realm') return this;
    if (this.book.layoutsFor('realm').length === 0) return undefined;
    const realm = around.realm?.();
    return this.#other('realm', realm?.sheet ?? {}, realm?.id);
  });

  #other(subject: Subject, sheet: unknown, id: number | undefined): Reading {
    const [{ around }, budget] = [this.#source, this.#budget];
    return new Reading(this.book, { subject, data: ownSheet.parse(sheet), around, id, budget });
  }

  #lookUp(terms: Term[]): LookUp {
    return (id, key, given, band) => {
      const [chart, { charts }] = [this.book.charts.get(id), this.#source.around];
      if (!chart) throw new Refusal(`There is no chart named "${id}".`);
      const [first = '', last = ''] = [chart.columns[0], chart.columns.at(-1)];
      const column = given ?? last;
      if (!chart.columns.includes(column))
        throw new Refusal(`The chart "${chart.title}" has no column named "${column}".`);
      if (band) this.#budget.spend(chart.rows.size / 10);
      const row = band ? charts.band(chart, first, Number(key)) : toText(key, this.#budget);
      if (!charts.has(chart, row)) return null;
      const { value, edited } = charts.cell(chart, row, column);
      return note(terms, `${chart.title}: ${row}`, value, edited);
    };
  }
}
