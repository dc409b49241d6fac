// Writes what a query finds as Markdown, so that it is drawn alike wherever a text is.
import { evaluate } from '#shared/expression/evaluate.ts';
import { parseExpression } from '#shared/expression/parse.ts';
import { entriesOf, Fields, linkIn, toText, type Value } from '#shared/expression/values.ts';
import type { QueryResult, TaskPlace, WrittenQuery } from '#shared/markdown/queries.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { parseBase, type View } from './base.ts';
import { DATAVIEW, parseQuery } from './dataview.ts';
import { firstInOrder } from './order.ts';
import { type Campaign, Run, scopeOf } from './rows.ts';

const MAX_ROWS = 1000;
const NOTHING = '*Nothing to list.*';

/** A value stays within its line, and a comment that it opens cannot swallow what follows. */
function oneLine(text: string): string {
  const line = text.trim().replace(/\r\n?|\n/g, '<br>');
  const isOpen =
    line.split('%%').length % 2 === 0 || line.lastIndexOf('<!--') > line.lastIndexOf('-->');
  return isOpen ? line.replace(/%(?=%)|<(?=!--)/g, '$& ') : line;
}

const tableRow = (cells: string[]): string =>
  `| ${cells.map((cell) => oneLine(cell).replace(/\\?\|/g, '\\|')).join(' | ')} |`;

/** A lone dash would start a list within the list. */
const bullet = (text: string, depth = 0): string =>
  `${'  '.repeat(depth)}* ${oneLine(text).replace(/^-(?=$|:)/, '\\-')}`;

const placeOf = (task: Fields): TaskPlace => ({
  entryId: linkIn(task.get('link') ?? null)?.parts.id ?? 0,
  line: Number(task.get('line')),
});

class Writer {
  readonly #run: Run;
  readonly #tasks: TaskPlace[];
  readonly #groups: string[];

  constructor(run: Run, tasks: TaskPlace[]) {
    this.#run = run;
    this.#tasks = tasks;
    this.#groups = run.query.clauses.flatMap((clause) =>
      clause.type === 'group' ? clause.name : [],
    );
  }

  #text(value: Value | undefined): string {
    const { budget } = this.#run.campaign;
    const text = toText(value ?? null, budget);
    budget.write(text.length);
    return text;
  }

  /** The items of a list or an object, each for a line of its own. */
  #lines(value: Value): string[] | undefined {
    if (value instanceof Fields && !value.link)
      return entriesOf(value).map(([name, inner]) => `${name}: ${this.#text(inner)}`);
    return Array.isArray(value) ? value.map((item) => this.#text(item)) : undefined;
  }

  #cells(rows: Fields[]): Value[][] {
    const { columns, withId } = this.#run.query;
    const expressions = columns.map(({ expression }) => expression);
    return this.#run.valued(rows, expressions).map(({ row, values }) => {
      const id = this.#groups.length > 0 ? (row.get('key') ?? null) : row;
      return withId || columns.length === 0 ? [id, ...values] : values;
    });
  }

  #table(rows: Fields[], total: number): string {
    const { columns, withId } = this.#run.query;
    const names = columns.map(({ name }) => name.replace(/\s+/g, ' '));
    if (withId || columns.length === 0) names.unshift(this.#groups.at(-1) ?? 'Name');
    const values = this.#cells(rows);
    // The heading of a column in which players know nothing would still name a hidden field.
    const isShown = (_: unknown, column: number): boolean =>
      !this.#run.campaign.forPlayers || values.some((cells) => cells[column] !== null);
    const [first, ...others] = names.filter(isShown);
    if (first === undefined) return NOTHING;
    const body = values.map((cells) =>
      cells.filter(isShown).map((cell) => this.#lines(cell)?.join('\n') ?? this.#text(cell)),
    );
    const count = formatNumber(total - rows.length + body.length);
    const head = [`${first} (${count})`, ...others];
    return [head, head.map(() => '---'), ...body].map(tableRow).join('\n');
  }

  #list(rows: Fields[]): string {
    const items = this.#cells(rows).flatMap(([first = null, second]) => {
      const [label, lines] = [this.#text(first), this.#lines(second ?? null)];
      if (lines) return [bullet(`${label}:`), ...lines.map((line) => bullet(line, 1))];
      return bullet(second === undefined ? label : `${label}: ${this.#text(second)}`);
    });
    return items.join('\n');
  }

  /** A task brings all that is listed under it, whether that matches or not. */
  #task(task: Fields, depth: number): string[] {
    if (task.get('task')) this.#tasks.push(placeOf(task));
    const box = task.get('task') ? `[${this.#text(task.get('status')).charAt(0) || ' '}] ` : '';
    return [
      bullet(box + this.#text(task.get('visual') ?? task.get('text')), depth),
      ...this.#run.listed(task, 'children').flatMap((child) => this.#task(child, depth + 1)),
    ];
  }

  #descendants(task: Fields): Fields[] {
    return this.#run
      .listed(task, 'children')
      .flatMap((child) => [child, ...this.#descendants(child)]);
  }

  #taskList(rows: Fields[], groups: number): string {
    if (groups > 0) {
      const parts = rows.map((group) => {
        const members = this.#run.listed(group, 'rows');
        const title = `**${oneLine(this.#text(group.get('key')))}** (${members.length})`;
        return `${title}\n\n${this.#taskList(members, groups - 1)}`;
      });
      return parts.join('\n\n');
    }
    const keyOf = (task: Fields): string => JSON.stringify(placeOf(task));
    const held = new Set(rows.flatMap((task) => this.#descendants(task)).map(keyOf));
    return rows
      .filter((task) => !held.has(keyOf(task)))
      .flatMap((task) => this.#task(task, 0))
      .join('\n');
  }

  write(): string {
    const all = this.#run.rows();
    const [rows, total, { form }] = [firstInOrder(all, MAX_ROWS), all.rows.length, this.#run.query];
    if (rows.length === 0) return NOTHING;
    const more = total > MAX_ROWS ? `\n\n*And ${formatNumber(total - MAX_ROWS)} more.*` : '';
    if (form === 'table') return this.#table(rows, total) + more;
    return (form === 'list' ? this.#list(rows) : this.#taskList(rows, this.#groups.length)) + more;
  }
}

export function resultOf(
  { language, source, view }: WrittenQuery,
  campaign: Campaign,
): QueryResult {
  const result: QueryResult = { markdown: '', tasks: [], problems: [] };
  if (language === 'inline') {
    const value = evaluate(
      parseExpression(source, DATAVIEW),
      scopeOf(Fields.of([]), campaign),
      campaign,
    );
    return { ...result, markdown: oneLine(toText(value, campaign.budget)) };
  }
  const views = language === 'base' ? parseBase(source, view) : [{ query: parseQuery(source) }];
  const parts = views.map(({ query, title, problems = [] }: View) => {
    const run = new Run(query, campaign);
    const markdown = new Writer(run, result.tasks).write();
    const [reason] = run.failures;
    result.problems.push(...problems);
    if (reason) result.problems.push(`${countOf(run.failures.length, 'row')} left out. ${reason}`);
    return title && views.length > 1 ? `**${oneLine(title)}**\n\n${markdown}` : markdown;
  });
  return { ...result, markdown: parts.join('\n\n') };
}
