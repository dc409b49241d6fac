// Reads Dataview's query language.
import { Cursor } from '#shared/expression/cursor.ts';
import { FUNCTIONS } from '#shared/expression/functions/index.ts';
import { AND, keyword, LINK, NAME, OR, readExpression } from '#shared/expression/parse.ts';
import type { Dialect } from '#shared/expression/syntax.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Clause, Column, Query, SortKey, Source } from './query.ts';

const CLAUSE = keyword(String.raw`from|where|sort(?!\()|group\s+by|flatten|limit`);
const FORM = keyword('list|table|task|calendar');
const WITHOUT_ID = keyword(String.raw`without\s+id`);
const AS = keyword('as');
const DIRECTION = keyword('asc|ascending|desc|descending');
const SOURCE_FUNCTION = /(?:outgoing|inside|kind)\(/iy;
const TAG = /#[^\s()"!&|,]+/y;
const MAX_SOURCES = 100;

export const DATAVIEW: Dialect = { functions: FUNCTIONS, hyphens: true, reserved: CLAUSE };

const readLink = (cursor: Cursor, expected: string): string =>
  cursor.expect(LINK, expected).slice(2, -2);

function readOneSource(cursor: Cursor): Source {
  if (cursor.take(/[-!]/y))
    return { type: 'not', source: cursor.nested(() => readOneSource(cursor)) };
  const path = cursor.takeQuoted();
  if (path !== undefined) return { type: 'path', text: path };
  const tag = cursor.take(TAG);
  if (tag) return { type: 'tag', text: tag.slice(1) };
  const opening = (cursor.take(SOURCE_FUNCTION) ?? cursor.take('('))?.toLowerCase();
  if (!opening) return { type: 'linksTo', text: readLink(cursor, 'a #tag, "folder" or [[link]]') };

  let source: Source;
  if (opening === '(') source = cursor.nested(() => readSource(cursor));
  else if (opening === 'kind(')
    source = { type: 'kind', text: cursor.takeQuoted() ?? cursor.expect(NAME, 'a kind') };
  else {
    const type = opening === 'inside(' ? 'inside' : 'outgoing';
    source = { type, text: readLink(cursor, 'a [[link]]') };
  }
  cursor.expect(')');
  return source;
}

function readSource(cursor: Cursor): Source {
  let left = readOneSource(cursor);
  for (let count = 1; count <= MAX_SOURCES; count += 1) {
    const type = cursor.take(AND) ? 'and' : cursor.take(OR) ? 'or' : undefined;
    if (!type) return left;
    left = { type, left, right: readOneSource(cursor) };
  }
  throw new Refusal(`FROM names at most ${MAX_SOURCES} sources.`);
}

/** Without `AS`, a column is named by its own source. */
function readColumn(cursor: Cursor): Column {
  const start = cursor.position;
  const expression = readExpression(cursor, DATAVIEW);
  const name = cursor.take(AS)
    ? (cursor.takeQuoted() ?? cursor.expect(NAME, 'a name after AS'))
    : cursor.source.slice(start, cursor.position).trim();
  return { name, expression };
}

function readSortKey(cursor: Cursor): SortKey {
  const expression = readExpression(cursor, DATAVIEW);
  return { expression, descending: /^d/i.test(cursor.take(DIRECTION) ?? '') };
}

function readSeveral<Item>(cursor: Cursor, read: (cursor: Cursor) => Item): Item[] {
  const items = [read(cursor)];
  while (cursor.take(',')) items.push(read(cursor));
  return items;
}

function readClause(word: string, cursor: Cursor): Clause {
  if (word === 'where') return { type: word, expression: readExpression(cursor, DATAVIEW) };
  if (word === 'sort') return { type: word, keys: readSeveral(cursor, readSortKey) };
  if (word === 'limit') return { type: word, count: Number(cursor.expect(/\d+/y, 'a number')) };
  return { type: word === 'flatten' ? word : 'group', ...readColumn(cursor) };
}

/** A calendar is shown as a list of its days, each with its entries. */
function asCalendar(query: Query, date: Column): Query {
  const read = (source: string): Column => readColumn(new Cursor(source));
  const clauses: Clause[] = [
    ...query.clauses,
    { type: 'flatten', name: 'date', expression: date.expression },
    { type: 'where', expression: read('typeof(date) = "date"').expression },
    { type: 'group', ...read('striptime(date)') },
  ];
  return { ...query, clauses, columns: [read('join(unique(rows.file.link))')] };
}

export function parseQuery(text: string): Query {
  const cursor = new Cursor(text);
  const word = cursor.expect(FORM, 'LIST, TABLE, TASK or CALENDAR').toLowerCase();
  const form = word === 'table' || word === 'task' ? word : 'list';
  const query: Query = { form, withId: !cursor.take(WITHOUT_ID), columns: [], clauses: [] };
  if (word === 'calendar' || (form !== 'task' && !cursor.atEnd && !cursor.peek(CLAUSE)))
    query.columns = form === 'table' ? readSeveral(cursor, readColumn) : [readColumn(cursor)];

  while (!cursor.atEnd) {
    const clause = cursor.expect(CLAUSE, 'FROM, WHERE, SORT, GROUP BY, FLATTEN or LIMIT');
    if (clause.toLowerCase() !== 'from')
      query.clauses.push(readClause(clause.toLowerCase(), cursor));
    else if (query.source) throw new Refusal('A query has only one FROM.');
    else query.source = readSource(cursor);
  }
  return word === 'calendar' && query.columns[0] ? asCalendar(query, query.columns[0]) : query;
}
