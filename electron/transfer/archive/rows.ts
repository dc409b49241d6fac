import { isPlainObject, mapValues, memoize, omit, pick } from 'es-toolkit';
import { z } from 'zod';
import { parseOrRefuse } from '#shared/refusal.ts';
import { addRow, type Cell, type ImportBatch, type Row, type Tables } from '../batch/batch.ts';
import { rowsByEntry } from '../batch/renumber.ts';
import { type Shape, type Shapes } from '../batch/shapes.ts';
import { naming, type ImportTask } from '../reading.ts';
import type { Report } from '../report.ts';

export const givenTables = z.record(z.string(), z.array(z.custom<object>(isPlainObject)));

function toCell(value: unknown): Cell {
  if (typeof value === 'boolean') return Number(value);
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : (value as Cell);
}

function toRow(shape: Shape, given: object, report: Report): Row {
  const row: Row = omit(shape.defaults, ['id']);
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

const schemaOf = memoize(
  ({ columns, declared, owner }: Shape): z.ZodType => {
    const { id, ...others } = mapValues(pick(declared.columns, columns), ({ schema }) => schema);
    // Only an entry must bring its own id.
    return z.object(id ? { id: owner === 'id' ? id : id.optional(), ...others } : others);
  },
  { cache: new WeakMap() as Map<Shape, z.ZodType> },
);

/**
 * Checks the rows of an export, which may have been edited by hand, and adds them to a batch that
 * has, or gets, their entries.
 */
export function addGivenRows(
  { store, report }: ImportTask,
  { tables }: ImportBatch,
  shapes: Shapes,
  given: Record<string, object[]>,
): void {
  const rows: Tables = {};
  for (const [name, values] of Object.entries(given)) {
    const shape = shapes.get(name);
    if (shape) rows[name] = values.map((one) => toRow(shape, one, report));
    else report.list('Tables that this Arbiter does not know are left out', name);
  }
  const context = { store, rowsOf: rowsByEntry(rows), warn: report.list.bind(report) };
  for (const shape of shapes.values()) {
    for (const [index, row] of (rows[shape.name] ?? []).entries()) {
      naming(`Row ${index + 1} of "${shape.name}"`, () => {
        parseOrRefuse(schemaOf(shape), row);
        shape.declared.check?.(row, context);
        addRow(tables, shape.name, row);
      });
    }
  }
}
