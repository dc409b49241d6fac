import { identity, isPlainObject, mapValues, memoize, pick } from 'es-toolkit';
import { z } from 'zod';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { weakMemoize } from '#shared/weakMemoize.ts';
import { addToBatch, type Cell, type ImportBatch, type Row, rowOf } from '../batch/batch.ts';
import { rowsByEntry } from '../batch/renumber.ts';
import { type Shape, type Shapes } from '../batch/shapes.ts';
import { naming, type ImportTask } from '../reading.ts';
import type { Report } from '../report.ts';

export const givenTables = z.record(z.string(), z.array(z.custom<object>(isPlainObject)));

function toCell(value: unknown): Cell {
  if (typeof value === 'boolean') return Number(value);
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : (value as Cell);
}

function toRow(shape: Shape, given: unknown, report: Report): Row {
  if (!isPlainObject(given)) throw new Refusal('A row must be an object.');
  const { id: _, ...row }: Row = shape.defaults;
  for (const [column, value] of Object.entries(given)) {
    if (value === undefined) continue;
    if (Object.hasOwn(shape.defaults, column)) row[column] = toCell(value);
    else
      report.list(
        'Columns that this Arbiter does not know are left out',
        `${shape.name}.${column}`,
      );
  }
  return row;
}

const schemaOf = weakMemoize(({ columns, declared, owner }: Shape): z.ZodType => {
  const { id, ...others } = mapValues(pick(declared.columns, columns), ({ schema }) => schema);
  // Only an entry must bring its own id.
  const cells = id ? { id: owner === 'id' ? id : id.optional(), ...others } : others;
  return z.compile(z.object(cells));
});

/**
 * Checks the rows of an export, which may have been edited by hand, and adds them to a batch that
 * has, or gets, their entries. `read` gives the row that an item stands for, if it is not one itself.
 */
export function addGivenRows<Item>(
  { store, report }: ImportTask,
  batch: ImportBatch,
  shapes: Shapes,
  given: Record<string, Item[]>,
  read: (item: Item) => unknown = identity,
): void {
  for (const [name, items] of Object.entries(given)) {
    if (shapes.has(name)) continue;
    // Damage anywhere in the file refuses it.
    for (const item of items) read(item);
    report.list('Tables that this Arbiter does not know are left out', name);
  }
  // A table whose rows a check asks for is added first.
  const added = memoize((name: string): Row[] => {
    const shape = shapes.get(name) as Shape;
    return (given[name] ?? []).map((item, index) =>
      naming(`Row ${index + 1} of "${name}"`, () => {
        const row = toRow(shape, read(item), report);
        parseOrRefuse(schemaOf(shape), row);
        shape.declared.check?.(row, context);
        return addToBatch(batch, name, row);
      }),
    );
  });
  const rowsOf = rowsByEntry(added, (head) => rowOf(batch, head));
  const context = { store, rowsOf, warn: report.list.bind(report) };
  for (const name of shapes.keys()) if (given[name]) added(name);
}
