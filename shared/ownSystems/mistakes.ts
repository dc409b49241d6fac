// What is wrong in a definition of the right shape. A system with mistakes still runs: only the
// values that depend on a mistake cannot be worked out.
import { attempt, uniqBy } from 'es-toolkit';
import { Budget, OverBudget } from '#shared/expression/budget.ts';
import { refusalOf } from '#shared/refusal.ts';
import { Charts } from '#shared/rules/chart.ts';
import { parseDice } from '#shared/rules/dice/expression.ts';
import {
  type Definition,
  type Effect,
  isNumeric,
  nameOf,
  type OwnField,
  type Path,
} from './definition.ts';
import { parseTemplate, Unreadable } from './formula.ts';
import { Reading } from './reading.ts';
import { formulasIn, keyOf, referencesIn, RESERVED_NAMES, type Written } from './references.ts';
import { type Layout, Rulebook } from './rulebook.ts';
import { misfit, ownSheet } from './sheetData.ts';

/** What a blank sheet may cost. It keeps an edit quick when ten thousand entries have the sheet. */
const STEPS_FOR_A_BLANK = 10_000;

export interface Mistake {
  path: Path;
  message: string;
  /** The part of the formula's text that is at fault. */
  span?: [from: number, to: number];
  /** A system with this mistake cannot even be saved. */
  fatal?: true;
}

type AddMistake = (path: Path, message: string, more?: Partial<Mistake>) => void;
type Use = Pick<Mistake, 'path' | 'span'> & { key: string; label: string };

function checkUnique(names: string[], path: Path, part: string, report: AddMistake): void {
  const seen = new Set<string>();
  for (const [place, name] of names.entries()) {
    if (seen.has(name))
      report([...path, place], `Another one has the ${part} "${name}".`, { fatal: true });
    seen.add(name);
  }
}

const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id);

function checkFields(placed: [Path, OwnField][], layout: Layout, report: AddMistake): void {
  const [ids, names] = [new Set<string>(), new Set<string>()];
  for (const [path, field] of placed) {
    const name = nameOf(field);
    if (ids.has(field.id) || names.has(name))
      report(path, `Another field has the name or id of "${name}".`, { fatal: true });
    if (field.id === 'order' || RESERVED_NAMES.includes(name.toLowerCase()))
      report(path, `"${name}" means something else in formulas, so a field cannot be named so.`, {
        fatal: true,
      });
    ids.add(field.id);
    names.add(name);
    const wrong = 'initial' in field && field.initial !== undefined && misfit(field, field.initial);
    if (wrong) report([...path, 'initial'], wrong);
    if (field.type === 'number' && (field.min ?? -Infinity) > (field.max ?? Infinity))
      report([...path, 'min'], 'The least is more than the most.');
    if (field.roll && !idsOf(layout.rolls).includes(field.roll))
      report([...path, 'roll'], `There is no roll with the id "${field.roll}".`);
    if (field.type === 'list')
      checkFields(placesOf(field.columns, [...path, 'columns']), layout, report);
  }
}

const placesOf = <Item>(items: Item[], path: Path): [Path, Item][] =>
  items.map((item, place) => [[...path, place], item]);

const placedFields = ({ sections }: Layout): [Path, OwnField][] =>
  sections.flatMap(({ fields }, part) => placesOf(fields, ['sections', part, 'fields']));

/** The parts of a sheet that point at others by id. */
function checkIds({ layouts }: Rulebook, layout: Layout, report: AddMistake): void {
  const need = (found: unknown, path: Path, what: string, id: string): void => {
    if (!found) report(path, `There is no ${what} with the id "${id}".`);
  };
  const needPool = (on: Layout | undefined, path: Path, id: string): void =>
    need(on?.byId.get(id)?.type === 'pool', [...path, 'pool'], 'pool', id);
  const needNumber = (on: Layout[], path: Path, id: string): void =>
    need(
      on.flatMap(({ byId }) => byId.get(id) ?? []).some(isNumeric),
      [...path, 'field'],
      'number',
      id,
    );
  const checkEffects = (effects: Effect[], owner: Path, target?: Layout): void => {
    for (const [path, effect] of placesOf(effects, [...owner, 'effects'])) {
      const on = effect.on === 'self' ? layout : target;
      if (!on) report([...path, 'on'], 'There is no target here.');
      else if ('pool' in effect) needPool(on, path, effect.pool);
      else
        need(
          idsOf(on.conditions).includes(effect.condition),
          [...path, 'condition'],
          'condition',
          effect.condition,
        );
    }
  };

  checkFields(placedFields(layout), layout, report);
  for (const part of ['conditions', 'rolls', 'rests'] as const)
    checkUnique(idsOf(layout[part]), [part], 'id', report);
  for (const [owner, { changes }] of placesOf(layout.conditions, ['conditions']))
    for (const [path, { field }] of placesOf(changes, [...owner, 'changes']))
      needNumber([layout], path, field);
  for (const [path, { field }] of placesOf(layout.whileHeld, ['whileHeld']))
    needNumber(layouts, path, field);
  for (const [path, { effects }] of placesOf(layout.rests, ['rests'])) checkEffects(effects, path);
  for (const [path, roll] of placesOf(layout.rolls, ['rolls'])) {
    const target = layouts.find(({ id }) => id === roll.target);
    if (roll.target) need(target, [...path, 'target'], 'sheet', roll.target);
    if (roll.list)
      need(layout.byId.get(roll.list)?.type === 'list', [...path, 'list'], 'list', roll.list);
    checkFields(placesOf(roll.asks, [...path, 'asks']), layout, report);
    for (const [cost, { pool }] of placesOf(roll.costs, [...path, 'costs']))
      needPool(layout, cost, pool);
    for (const [outcome, { effects }] of placesOf(roll.outcomes, [...path, 'outcomes']))
      checkEffects(effects, outcome, target);
  }
  if (!layout.fight) return;
  const { life, temporary, resistances, actions } = layout.fight;
  const needField = (type: OwnField['type'], id: string | undefined, ...path: Path): void =>
    need(!id || layout.byId.get(id)?.type === type, ['fight', ...path], type, id ?? '');
  needField('pool', life, 'life');
  needField('number', temporary, 'temporary');
  needField('list', resistances?.list, 'resistances', 'list');
  for (const [path, { roll }] of placesOf(actions, ['fight', 'actions']))
    need(idsOf(layout.rolls).includes(roll), [...path, 'roll'], 'roll', roll);
}

/** Gives the fields of the same sheet that the formula uses. */
function checkFormula(written: Written, book: Rulebook, report: AddMistake): Use[] {
  const { path, source, isDice } = written;
  const [error, found] = attempt<ReturnType<typeof referencesIn>, unknown>(() =>
    referencesIn(written),
  );
  if (!found) {
    if (!(error instanceof Unreadable)) throw error;
    report(path, error.message, { span: [Math.min(error.at, source.length - 1), source.length] });
    return [];
  }
  const isPlainDice = isDice && parseTemplate(source).length === 1;
  const wrong = isPlainDice && refusalOf(() => parseDice(source));
  if (wrong) report(path, `${wrong} A field or formula goes in braces, as in 1d6 + {might}.`);
  for (const id of found.charts)
    if (!book.charts.has(id))
      report(path, `There is no chart named "${id}".`, {
        span: [source.indexOf(id), source.indexOf(id) + id.length],
      });
  return found.names.flatMap(({ name, at, meaning, meant }) => {
    const span: Mistake['span'] = [at, at + name.length];
    const advice = meant ? ` Write "${meant}".` : '';
    if (!meaning) report(path, `There is no field named "${name}" here.${advice}`, { span });
    const own = meaning?.from ? [] : (meaning?.fields ?? []);
    return own.map((one) => ({ key: keyOf(one), label: one.field.label, path, span }));
  });
}

/** Walks without recursion, since a chain of fields may be thousands long. */
function checkCircles(uses: Map<string, Use[]>, report: AddMistake): void {
  const done = new Set<string>();
  for (const start of uses.keys()) {
    const trail: { key: string; via?: Use; next: number }[] = [{ key: start, next: 0 }];
    const onTrail = new Map([[start, 0]]);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const use = done.has(top.key) ? undefined : uses.get(top.key)?.[top.next++];
      const back = use && onTrail.get(use.key);
      if (!use) {
        done.add(top.key);
        onTrail.delete(top.key);
        trail.pop();
      } else if (back === undefined) {
        onTrail.set(use.key, trail.push({ key: use.key, via: use, next: 0 }) - 1);
      } else {
        const steps = [...trail.slice(back + 1).flatMap(({ via }) => via ?? []), use];
        const labels = [use, ...steps].slice(0, 12).map(({ label }) => label);
        for (const { path, span } of steps)
          report(path, `This is a circle: ${labels.join(' needs ')}.`, { span });
        // One circle for each field is enough, and a dense tangle has very many.
        for (const { key } of steps) done.add(key);
      }
    }
  }
}

/** Works out a blank sheet with a row in each list, which shows wrong types and endless work. */
function tryOut(book: Rulebook, layout: Layout, quiet: boolean, report: AddMistake): void {
  const lists = Object.fromEntries(layout.fields.map(({ id }) => [id, { row: {} }]));
  const reading = new Reading(book, {
    subject: layout.for[0] ?? 'character',
    data: ownSheet.parse({ sheet: layout.id, lists }),
    around: { charts: new Charts(), level: 0 },
    budget: new Budget(STEPS_FOR_A_BLANK),
  });
  const problems = placedFields(layout).flatMap(([path, field]) =>
    field.type === 'list'
      ? placesOf(field.columns, [...path, 'columns']).map(([at, column]) => ({
          path: [...at, 'formula'],
          problem: reading.problem(column, reading.rows(field)[0]),
        }))
      : {
          path: [...path, field.type === 'pool' ? 'maximum' : 'formula'],
          problem: reading.problem(field),
        },
  );
  // A field fails with the very error of the field that it needs.
  for (const { path, problem } of uniqBy(problems, (one) => one.problem)) {
    if (problem instanceof OverBudget) return report(path, problem.message, { fatal: true });
    if (problem && !quiet) report(path, problem.message);
  }
  const changes = [
    ...placesOf(layout.whileHeld, ['whileHeld']),
    ...layout.conditions.flatMap((one, place) =>
      placesOf(one.changes, ['conditions', place, 'changes']),
    ),
  ];
  for (const [path, { by }] of changes)
    if (typeof attempt(() => reading.evaluate(by))[1] === 'string')
      report([...path, 'by'], 'It gives text, where a number is needed.');
}

export function findMistakes(definition: Definition): Mistake[] {
  const book = new Rulebook(definition);
  const mistakes: Mistake[] = [];
  const within =
    (...outer: Path): AddMistake =>
    (path, message, more) =>
      void mistakes.push({ path: [...outer, ...path], message, ...more });
  const report = within();

  for (const part of ['sheets', 'charts'] as const)
    checkUnique(idsOf(definition[part]), [part], 'id', report);
  for (const [path, { columns, rows }] of placesOf(definition.charts, ['charts'])) {
    checkUnique(columns, [...path, 'columns'], 'name', report);
    checkUnique(
      rows.map(([name]) => name),
      [...path, 'rows'],
      'name',
      report,
    );
    for (const [at, row] of placesOf(rows, [...path, 'rows']))
      if (row.length !== columns.length + 1)
        report(at, 'A row is a name, and one cell for each column.');
  }
  book.layouts.forEach((layout, place) => checkIds(book, layout, within('sheets', place)));
  const uses = new Map<string, Use[]>();
  for (const written of formulasIn(definition)) {
    const used = checkFormula(written, book, report);
    for (const key of written.feeds?.map(keyOf) ?? [])
      uses.set(key, [...(uses.get(key) ?? []), ...used]);
  }
  checkCircles(uses, report);
  const quiet = mistakes.length > 0;
  book.layouts.forEach((layout, place) => tryOut(book, layout, quiet, within('sheets', place)));
  return mistakes;
}

export const describeMistake = ({ path, message, span }: Mistake): string =>
  `At ${path.join('.')}${span ? `, character ${span[0] + 1}` : ''}: ${message}`;
