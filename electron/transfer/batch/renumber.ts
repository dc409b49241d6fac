// Every place where a row can hold an id: foreign keys, links, and JSON that declares a `renumber`.
import { identity, memoize } from 'es-toolkit';
import { replaceLinks, type TextLink } from '#shared/markdown/links.ts';
import type { RowsOf } from '#electron/core/file/table.ts';
import type { Row, Tables } from './batch.ts';
import type { Shape } from './shapes.ts';

export interface Numbering {
  /** Undefined for a row that did not come along. */
  newId(table: string, id: number): number | undefined;
  /** Undefined leaves the link as it is. */
  newLink(link: TextLink & { id: number }): string | undefined;
  rowsOf: RowsOf;
}

/** A table is grouped when it is first asked for, so its rows must keep their ids. */
export function rowsByEntry(
  tables: Tables | ((name: string) => Row[]),
  whole: (row: Row) => Row = identity,
): RowsOf {
  const grouped = memoize((name: string) => {
    const groups = new Map<Row[string], Row[]>();
    for (const row of typeof tables === 'function' ? tables(name) : (tables[name] ?? [])) {
      const owner = name === 'entries' ? row.id : row.entry_id;
      // Nearly every group has one row, and `Map.groupBy` would give it room for seventeen.
      if (!groups.get(owner)?.push(row)) groups.set(owner, [row]);
    }
    return groups;
  });
  return ({ name }, entryId) => (grouped(name).get(entryId) ?? []).map(whole) as never[];
}

function renumberJson({ columns, declared }: Shape, row: Row, numbering: Numbering): void {
  for (const column of columns) {
    const [renumber, stored] = [declared.columns[column]?.json?.renumber, row[column]];
    if (!renumber || typeof stored !== 'string' || stored === '{}') continue;
    let changed = false;
    const newId = (id: number, table = 'entries'): number | undefined => {
      const next = numbering.newId(table, id);
      changed ||= next !== id;
      return next;
    };
    const value: unknown = JSON.parse(stored);
    const renumbered = renumber(value as never, { newId, row, rowsOf: numbering.rowsOf }) ?? value;
    if (changed) row[column] = JSON.stringify(renumbered);
  }
}

export function renumberLinks(text: string, { newLink }: Numbering): string {
  return replaceLinks(text, (link) =>
    link.id ? newLink(link as TextLink & { id: number }) : undefined,
  );
}

/** Changes the row in place. False if it cannot do without a row that did not come along. */
export function renumberRow(shape: Shape, row: Row, numbering: Numbering): boolean {
  renumberJson(shape, row, numbering);
  let whole = true;
  for (const { column, table, required } of shape.pointers) {
    const id = row[column];
    if (typeof id !== 'number') continue;
    row[column] = numbering.newId(table, id) ?? null;
    whole &&= !required || row[column] !== null;
    if (row[column] === null) Object.assign(row, shape.declared.columns[column]?.whenOrphaned);
  }
  for (const column of shape.columns) {
    const text = row[column];
    if (
      typeof text === 'string' &&
      text.includes('[[#') &&
      !shape.declared.columns[column]?.foreign
    )
      row[column] = renumberLinks(text, numbering);
  }
  return whole;
}
