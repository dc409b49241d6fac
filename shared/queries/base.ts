// Reads Obsidian's Bases: YAML that holds filters, formulas and views.
import { isPlainObject, mapValues } from 'es-toolkit';
import { load, YAMLException } from 'js-yaml';
import { constant, parseExpression } from '#shared/expression/parse.ts';
import type { Dialect, Expression } from '#shared/expression/syntax.ts';
import { Refusal, refusalOf } from '#shared/refusal.ts';
import { AS_TEXT } from '#shared/text/yamlSchema.ts';
import { BASE_FUNCTIONS } from './baseFunctions.ts';
import type { Clause, Column, Query, SortKey, Source } from './query.ts';

const MAX_LENGTH = 50_000;
const YAML = { schema: AS_TEXT, maxDepth: 30, maxAliases: 0 };
const BASES: Dialect = { functions: BASE_FUNCTIONS, hyphens: false };
const NARROWING = new Map<string, 'tag' | 'path' | 'linksTo'>([
  ['hastag', 'tag'],
  ['infolder', 'path'],
  ['haslink', 'linksTo'],
]);

export interface View {
  query: Query;
  title?: string;
  problems?: string[];
}

type Yaml = Record<string, unknown>;
const objectOf = (value: unknown): Yaml => (isPlainObject(value) ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : value ? [value] : []);
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

const joinedBy = (operator: '&' | '|', parts: Expression[]): Expression =>
  parts.reduce(
    (left, right) => ({ type: 'operation', operator, left, right }),
    constant(operator === '&'),
  );

function readFilter(filter: unknown): Expression {
  if (filter && typeof filter === 'string') return parseExpression(filter, BASES);
  const groups = Object.entries(objectOf(filter)).map(([word, inner]): Expression => {
    const parts = listOf(inner).map(readFilter);
    if (word === 'not') return { type: 'not', operand: joinedBy('|', parts) };
    if (word === 'and' || word === 'or') return joinedBy(word === 'and' ? '&' : '|', parts);
    throw new Refusal(`The filter "${word}" is not supported.`);
  });
  return joinedBy('&', groups);
}

/** A source that holds all that a filter lets through, so that an index can do most of the work. */
function sourceOf(filter: Expression): Source | undefined {
  if (filter.type === 'operation' && filter.operator === '&')
    return sourceOf(filter.left) ?? sourceOf(filter.right);
  if (filter.type !== 'call' || filter.inputs.length !== 2) return undefined;
  const [type, [file, input]] = [NARROWING.get(filter.name), filter.inputs];
  if (!type || file?.type !== 'name' || file.name !== 'file') return undefined;
  if (input?.type === 'value' && typeof input.value === 'string')
    return { type, text: input.value.replace(/^#/, '') };
  const isThis = input?.type === 'name' && input.name === 'this';
  return type === 'linksTo' && isThis ? { type, text: '' } : undefined;
}

/** A property is `file.x`, `formula.x`, `note.x` or plain `x`, and its name may hold spaces. */
function readProperty(property: string): [owner: string, key: string] {
  const [, owner = 'note', key = ''] = /^(?:(file|formula|note)\.)?([^]*)$/.exec(property) ?? [];
  return [owner, key];
}

const valueOf = (owner: string, key: string): Expression => ({
  type: 'index',
  object: { type: 'name', name: owner },
  key: constant(key),
});

function readColumn(property: string, base: Yaml): Column {
  const [owner, key] = readProperty(property);
  const properties = objectOf(base.properties);
  const { displayName } = objectOf(properties[`${owner}.${key}`] ?? properties[key]);
  const isName = property === 'file.name' || property === 'file.basename';
  return {
    name: textOf(displayName) || (isName ? 'Name' : key),
    expression: valueOf(owner, isName ? 'link' : key),
  };
}

const sortedBy = (order: unknown): string =>
  textOf(objectOf(order).property ?? objectOf(order).column ?? order);

const readSortKey = (order: unknown): SortKey => ({
  expression: valueOf(...readProperty(sortedBy(order))),
  descending: objectOf(order).direction === 'DESC',
});

/** Cards and maps are shown as tables. Groups are kept together, and named in the first column. */
function readView(view: Yaml, base: Yaml, formulas: Query['formulas']): View {
  const filter = joinedBy('&', [base.filters, view.filters].map(readFilter));
  const groups = listOf(view.groupBy);
  const shown = listOf(view.order ?? 'file.name').map(textOf);
  const clauses: Clause[] = [
    { type: 'where', expression: filter },
    { type: 'sort', keys: [...groups, ...listOf(view.sort)].map(readSortKey) },
    { type: 'limit', count: Number(view.limit) || Infinity },
  ];
  const columns = [...new Set([...groups.map(sortedBy), ...shown])].map((property) =>
    readColumn(property, base),
  );
  const form = view.type === 'list' && columns.length === 1 ? 'list' : 'table';
  return {
    title: textOf(view.name),
    query: { form, withId: false, columns, source: sourceOf(filter), clauses, formulas },
    problems: view.summaries ? ['A view\'s "summaries" are not supported.'] : [],
  };
}

function readYaml(source: string): Yaml {
  if (source.length > MAX_LENGTH) throw new Refusal('A base holds at most 50,000 characters.');
  try {
    return source.trim() ? objectOf(load(source, YAML)) : {};
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new Refusal(`This base is not valid YAML: ${error.reason}.`);
  }
}

/** The view of that name, or else all of them. A formula that cannot be read spoils only its column. */
export function parseBase(source: string, name?: string): View[] {
  const base = readYaml(source);
  const problems: string[] = [];
  const formulas = mapValues(objectOf(base.formulas), (formula, key) => {
    let expression = constant(null);
    const problem = refusalOf(
      () => (expression = parseExpression(textOf(formula) || 'null', BASES)),
    );
    if (problem) problems.push(`In the formula "${key}": ${problem}`);
    return expression;
  });
  const all = listOf(base.views ?? {}).map(objectOf);
  const named = all.filter((view) => view.name === name);
  return (named.length > 0 ? named : all).map((each) => {
    const view = readView(each, base, formulas);
    return { ...view, problems: [...problems, ...(view.problems ?? [])] };
  });
}
