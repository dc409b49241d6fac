// Writes a query from the choices of "Insert a list", for those who would rather not learn its syntax.
import { writeLink } from '#shared/markdown/links.ts';
import type { Column } from '#shared/model/list.ts';

export interface ListChoices {
  tasks?: boolean;
  kind?: string;
  folder?: string;
  tag?: string;
  inside?: { id: number; name: string };
  linksHere?: boolean;
  /** Any column makes the list a table. */
  columns: Column[];
  condition?: { column: Column; test: keyof typeof TESTS; value: string };
  sort?: { column: Column; descending: boolean };
  limit?: number;
}

export const TESTS = {
  '=': 'is',
  '!=': 'is not',
  has: 'contains',
  '>=': 'is at least',
  '<=': 'is at most',
};

/** The columns of Arbiter's own lists that a query can read, and its names for them. */
const OWN_COLUMNS = new Map([
  ['name', 'file.link'],
  ['tags', 'file.etags'],
  ['factions', 'groups'],
  ...['kind', 'place', 'realm', 'age', 'status', 'date'].map((key) => [key, key] as const),
]);
const PLAIN_NAME =
  /^(?!(?:from|where|sort|group|flatten|limit|file|this|row|true|false|null)$)[a-z]\w*$/i;

const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

export const canBeListed = ({ key }: Column): boolean => OWN_COLUMNS.has(key) || key.includes('.');

function expressionOf({ key }: Column): string {
  const [prefix = '', ...rest] = key.split('.');
  const names = prefix === 'field' ? ['row', rest.join('.')] : ['sheet', prefix, ...rest];
  const written = names.reduce((path, name) =>
    PLAIN_NAME.test(name) ? `${path}.${name}` : `${path}[${quoted(name)}]`,
  );
  return OWN_COLUMNS.get(key) ?? written.replace(/^row\./, '');
}

function conditionOf({ column, test, value }: NonNullable<ListChoices['condition']>): string {
  const name = expressionOf(column);
  if (test === 'has') return `icontains(display(${name}), ${quoted(value)})`;
  if (/^-?\d+(?:\.\d+)?$/.test(value)) return `${name} != null AND ${name} ${test} ${value}`;
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return `${name} AND ${name} ${test} date(${value})`;
  return `lower(display(${name})) ${test} ${quoted(value.toLowerCase())}`;
}

export function buildQuery(choices: ListChoices): string[] {
  const { tasks, kind, folder, tag, inside, linksHere, columns, condition, sort, limit } = choices;
  const shown = columns.map((column) => `${expressionOf(column)} AS ${quoted(column.label)}`);
  const sources = [
    kind && `kind(${kind})`,
    folder && quoted(folder),
    tag && `#${tag.replace(/^#/, '').replace(/[\s()"!&|,]+/g, '-')}`,
    inside && `inside(${writeLink({ id: inside.id, label: inside.name })})`,
    linksHere && '[[]]',
  ].filter(Boolean);
  const lines = [
    tasks ? 'TASK' : shown.length > 0 ? `TABLE ${shown.join(', ')}` : 'LIST',
    sources.length > 0 && `FROM ${sources.join(' AND ')}`,
    tasks && 'WHERE !completed',
    condition && `WHERE ${conditionOf(condition)}`,
    sort && `SORT ${expressionOf(sort.column)}${sort.descending ? ' DESC' : ''}`,
    limit !== undefined && `LIMIT ${limit}`,
  ];
  return lines.filter((line) => typeof line === 'string');
}
