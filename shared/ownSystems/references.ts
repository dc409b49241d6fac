// Which field each name in a definition's formulas stands for. Checking and renaming both read this.
import { attempt, camelCase } from 'es-toolkit';
import type { Expression, Lambda } from '#shared/expression/syntax.ts';
import {
  type Definition,
  type Effect,
  fieldsIn,
  nameOf,
  type OwnField,
  type Path,
  type SheetDefinition,
} from './definition.ts';
import { parseSheetFormula, parseTemplate } from './formula.ts';

/** Names that formulas have for other things than fields. */
export const RESERVED_NAMES = `realm held maximum row target roll total stacks order true false null
  and or`.split(/\s+/);

/** A field of a sheet, or a column of one of its lists. */
export interface Located {
  sheet: SheetDefinition;
  list?: OwnField;
  field: OwnField;
}

export const keyOf = ({ sheet, list, field }: Located): string =>
  [sheet.id, list?.id, field.id].filter(Boolean).join('.');

/** What a name stands for. `parts` are the names that may follow it after a dot. */
interface Meaning {
  fields?: Located[];
  parts?(name: string): Meaning | undefined;
  /** It is read from another entry. */
  from?: 'held' | 'realm' | 'level';
}
type Scope = NonNullable<Meaning['parts']>;

export interface Reference {
  name: string;
  at: number;
  /** Undefined if the name stands for nothing. */
  meaning: Meaning | undefined;
  /** If so, the name that differs from it as a field's label does. */
  meant?: string;
}

export interface Written {
  path: Path;
  source: string;
  scope: Scope;
  isDice?: boolean;
  /** The field whose value depends on it. */
  feeds?: Located[];
}

function scopeOf(located: Located[], from?: Meaning['from']): Scope {
  const byName = Map.groupBy(located, ({ field }) => nameOf(field));
  return (name) => {
    const fields = byName.get(name);
    const columns = fields?.flatMap(columnsOf) ?? [];
    return (
      fields && { fields, from, parts: columns.length > 0 ? scopeOf(columns, from) : undefined }
    );
  };
}

const columnsOf = ({ sheet, field: list }: Located): Located[] =>
  list.type === 'list' ? list.columns.map((field) => ({ sheet, list, field })) : [];

const locatedIn = (sheet: SheetDefinition): Located[] =>
  fieldsIn(sheet).map((field) => ({ sheet, field }));

const adding =
  (names: Record<string, Meaning | undefined>, outer: Scope): Scope =>
  (name) =>
    Object.hasOwn(names, name) ? names[name] : outer(name);

function fieldScope(sheets: SheetDefinition[], from?: Meaning['from']): Scope {
  const all = sheets.flatMap(locatedIn);
  const pools = all.filter(({ field }) => field.type === 'pool');
  return adding({ maximum: { parts: scopeOf(pools, from) } }, scopeOf(all, from));
}

/** Every formula of a definition, with the names that it may use. */
export function formulasIn({ sheets }: Definition): Written[] {
  const sheetsFor = (subject: 'item' | 'realm'): SheetDefinition[] =>
    sheets.filter((sheet) => sheet.for.includes(subject));
  const held = { from: 'held', parts: fieldScope(sheetsFor('item'), 'held') } as const;
  const realm = {
    parts: adding({ level: { from: 'level' } }, fieldScope(sheetsFor('realm'), 'realm')),
  };
  const everyField = Map.groupBy(sheets.flatMap(locatedIn), ({ field }) => field.id);
  const targets = new Map(sheets.map((sheet) => [sheet.id, { parts: fieldScope([sheet]) }]));
  const written: Written[] = [];

  for (const [place, sheet] of sheets.entries()) {
    const add = (
      path: Path,
      source: string | undefined,
      scope: Scope,
      more?: Partial<Written>,
    ): void => {
      if (source) written.push({ path: ['sheets', place, ...path], source, scope, ...more });
    };
    const addEffects = (path: Path, effects: Effect[], scope: Scope): void =>
      effects.forEach((effect, at) => {
        if (!('pool' in effect))
          return add([...path, 'effects', at, 'seconds'], effect.seconds, scope);
        add([...path, 'effects', at, 'amount'], effect.amount, scope, { isDice: true });
        add([...path, 'effects', at, 'damageType'], effect.damageType, scope);
      });
    const own = adding({ held, realm }, fieldScope([sheet]));
    const ownField = (id: string | undefined): Located[] =>
      everyField.get(id ?? '')?.filter((one) => one.sheet === sheet) ?? [];
    const withRow = (list: string | undefined): Scope =>
      adding(
        { row: list ? { parts: scopeOf(ownField(list).flatMap(columnsOf)) } : undefined },
        own,
      );

    for (const [part, { fields }] of sheet.sections.entries()) {
      for (const [at, field] of fields.entries()) {
        const [path, feeds] = [['sections', part, 'fields', at], [{ sheet, field }]];
        if (field.type === 'formula') add([...path, 'formula'], field.formula, own, { feeds });
        if (field.type === 'pool') {
          add([...path, 'maximum'], field.maximum, own, { feeds });
          add([...path, 'recovery', 'amount'], field.recovery?.amount, own);
        }
        const columns = columnsOf({ sheet, field });
        const inRow = scopeOf(columns);
        for (const [index, column] of columns.entries()) {
          if (column.field.type !== 'formula') continue;
          const scope: Scope = (name) => inRow(name) ?? own(name);
          add([...path, 'columns', index, 'formula'], column.field.formula, scope, {
            feeds: [column],
          });
        }
      }
    }
    for (const [part, { changes }] of sheet.conditions.entries())
      for (const [at, { field, by }] of changes.entries())
        add(['conditions', part, 'changes', at, 'by'], by, adding({ stacks: {} }, own), {
          feeds: ownField(field),
        });
    add(['inUse'], sheet.inUse, own);
    for (const [at, { field, by }] of sheet.whileHeld.entries()) {
      const feeds = everyField.get(field)?.filter((one) => !one.sheet.for.includes('item'));
      add(['whileHeld', at, 'by'], by, own, { feeds });
    }
    for (const [part, { seconds, effects }] of sheet.rests.entries()) {
      add(['rests', part, 'seconds'], seconds, own);
      addEffects(['rests', part], effects, own);
    }
    for (const [part, roll] of sheet.rolls.entries()) {
      const path = ['rolls', part];
      const before = adding(
        {
          ...Object.fromEntries(roll.asks.map((ask) => [nameOf(ask), {}])),
          target: targets.get(roll.target ?? ''),
        },
        withRow(roll.list),
      );
      add([...path, 'when'], roll.when, withRow(roll.list));
      add([...path, 'dice'], roll.dice, before, { isDice: true });
      add([...path, 'bonus'], roll.bonus, before);
      add([...path, 'seconds'], roll.seconds, before);
      roll.costs.forEach(({ amount }, at) => add([...path, 'costs', at, 'amount'], amount, before));
      const after = adding({ roll: {}, total: {} }, before);
      for (const [at, { when, effects }] of roll.outcomes.entries()) {
        add([...path, 'outcomes', at, 'when'], when, after);
        addEffects([...path, 'outcomes', at], effects, after);
      }
    }
    const { initiative, defeated, resistances, concentration, actions = [] } = sheet.fight ?? {};
    add(['fight', 'initiative'], initiative, own, { isDice: true });
    add(['fight', 'defeated'], defeated, own);
    for (const key of ['type', 'factor'] as const)
      add(['fight', 'resistances', key], resistances?.[key], withRow(resistances?.list));
    add(['fight', 'concentration', 'dice'], concentration?.dice, own, { isDice: true });
    add(
      ['fight', 'concentration', 'difficulty'],
      concentration?.difficulty,
      adding({ damage: {} }, own),
    );
    for (const key of ['speed', 'size'] as const) add(['fight', key], sheet.fight?.[key], own);
    for (const [at, action] of actions.entries()) {
      const scope = withRow(sheet.rolls.find(({ id }) => id === action.roll)?.list);
      for (const key of [
        'uses',
        'recharge',
        'multiattack',
        'targets',
        'concentration',
        'range',
        'shape',
        'area',
      ] as const)
        add(['fight', 'actions', at, key], action[key], scope);
    }
  }
  return written;
}

const KEEP_ROWS = new Set(['filter', 'sort', 'unique', 'min', 'max']);

/** The names that a formula uses, and the charts that it names. Throws `Unreadable`. */
export function referencesIn({ source, scope: outermost, isDice }: Written): {
  names: Reference[];
  charts: string[];
} {
  const [names, charts]: [Reference[], string[]] = [[], []];

  function visitLambda(
    { parameters, body }: Lambda,
    given: (Meaning | undefined)[],
    scope: Scope,
  ): void {
    // A parameter is not the field itself, so a rename leaves it alone.
    const meanings = parameters.map((name, place) => [name, { parts: given[place]?.parts }]);
    visit(body, adding(Object.fromEntries(meanings), scope));
  }

  function visit(node: Expression, scope: Scope): Meaning | undefined {
    const each = (nodes: Expression[]): (Meaning | undefined)[] =>
      nodes.map((one) => visit(one, scope));
    const named = (name: string, at: number, within: Scope): Meaning | undefined => {
      const meaning = within(name);
      const meant = !meaning && within(camelCase(name)) ? camelCase(name) : undefined;
      names.push({ name, at, meaning, meant });
      return meaning;
    };
    if (node.type === 'name') return named(node.name, node.at ?? 0, scope);
    if (node.type === 'index') {
      const [object] = each([node.object, node.key]);
      if (node.at === undefined || node.key.type !== 'value') return object;
      return object?.parts && named(node.key.value as string, node.at, object.parts);
    }
    if (node.type === 'call' || node.type === 'apply') {
      const inputs = each(node.inputs);
      if (node.lambda) visitLambda(node.lambda, inputs, scope);
      if (node.type === 'apply') return undefined;
      const [first] = node.inputs;
      if (
        ['lookup', 'band'].includes(node.name) &&
        first?.type === 'value' &&
        typeof first.value === 'string'
      )
        charts.push(first.value);
      return KEEP_ROWS.has(node.name) ? inputs[0] : undefined;
    }
    if (node.type === 'operation') each([node.left, node.right]);
    if (node.type === 'not') each([node.operand]);
    if (node.type === 'list') each(node.items);
    if (node.type === 'object') each(node.entries.map(([, inner]) => inner));
    return undefined;
  }

  for (const piece of isDice ? parseTemplate(source) : [parseSheetFormula(source)])
    if (typeof piece !== 'string') visit(piece, outermost);
  return { names, charts };
}

/** The same, but a formula that cannot be read uses no names. */
export function namesIn(written: Written): Reference[] {
  return attempt(() => referencesIn(written).names)[1] ?? [];
}
