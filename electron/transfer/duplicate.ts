// A duplicate is the rows that an export would hold of the entry, under new ids.
import { randomUUID } from 'node:crypto';
import { writeLink } from '#shared/markdown/links.ts';
import { entryName } from '#shared/model/entry.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { describeAll, requireRows } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Handler } from '#electron/core/handler.ts';
import type { Tables } from './batch/batch.ts';
import { collect } from './batch/collect.ts';
import { type Numbering, renumberRow, rowsByEntry } from './batch/renumber.ts';
import { inserter, type Shape, shapesOf } from './batch/shapes.ts';

/** What points at a copied row points at its copy, and every other pointer stays. */
function numberCopies(store: Store, tables: Tables): Numbering {
  const copies = new Map<string, number>();
  for (const [name, rows] of Object.entries(tables)) {
    let last = store.value<number>('SELECT seq FROM sqlite_sequence WHERE name = ?', name);
    if (last !== undefined) for (const { id } of rows) copies.set(`${name} ${id}`, ++last);
  }
  const newId = (table: string, id: number): number => copies.get(`${table} ${id}`) ?? id;
  return {
    newId,
    newLink: (link) =>
      copies.has(`entries ${link.id}`)
        ? writeLink({ ...link, id: newId('entries', link.id) })
        : undefined,
    rowsOf: rowsByEntry(tables),
  };
}

export const duplicate: Handler<'duplicate'> = ({ store, each }, { ids }) => {
  const originals = requireRows(store, ids);
  const shapes = shapesOf(store);
  const tables = collect(store, shapes, ids, false);
  const numbering = numberCopies(store, tables);
  for (const entry of tables.entries ?? [])
    Object.assign(entry, {
      uuid: randomUUID(),
      source: null,
      name: parseOrRefuse(entryName, `${entry.name} (copy)`),
      visibility: 'hidden',
      trashed_at: null,
    });
  for (const [name, rows] of Object.entries(tables)) {
    const shape = shapes.get(name) as Shape;
    const insert = inserter(store, shape);
    each('Duplicating', rows, (original) => {
      if (shape.declared.duplicated?.(original) === false) return;
      const row = { ...original };
      renumberRow(shape, row, numbering);
      if (shape.numbered) row.id = numbering.newId(name, Number(row.id));
      insert([row]);
    });
  }
  return {
    value: originals.map(({ id }) => Number(numbering.newId('entries', id))),
    label: `Duplicate ${describeAll(originals)}`,
  };
};
