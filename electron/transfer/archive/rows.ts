import { isPlainObject } from 'es-toolkit';
import { z } from 'zod';
import { parseOrRefuse } from '#shared/refusal.ts';
import { addRow, type Cell, type ImportBatch, type Row } from '../batch/batch.ts';
import type { Shape, Shapes } from '../batch/shapes.ts';
import { naming, type Task } from '../reading.ts';
import type { Report } from '../report.ts';
import { archiveId, rowChecker } from './checks.ts';

const pointer = archiveId.nullish();

export const givenTables = z.record(z.string(), z.array(z.custom<object>(isPlainObject)));

function toCell(value: unknown): Cell {
  if (typeof value === 'boolean') return Number(value);
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : (value as Cell);
}

function toRow(shape: Shape, given: object, report: Report): Row {
  const row: Row = {};
  for (const [column, value] of Object.entries(given)) {
    if (Object.hasOwn(shape.defaults, column)) row[column] = toCell(value);
    else
      report.list(
        'Columns that this Arbiter does not know are left out',
        `${shape.name}.${column}`,
      );
  }
  return row;
}

/** Checks the rows of an export, and adds them to a batch that has, or gets, their entries. */
export function addGivenRows(
  task: Task,
  { tables }: ImportBatch,
  shapes: Shapes,
  given: Record<string, object[]>,
): void {
  const { report } = task;
  const check = rowChecker(task, given);
  for (const name of Object.keys(given))
    if (!shapes.has(name)) report.list('Tables that this Arbiter does not know are left out', name);
  for (const shape of shapes.values()) {
    for (const [index, values] of (given[shape.name] ?? []).entries()) {
      naming(`Row ${index + 1} of "${shape.name}"`, () => {
        check(shape.name, values as Row);
        const row = toRow(shape, values, report);
        if (shape.numbered && row.id !== undefined) parseOrRefuse(archiveId, row.id);
        for (const { column } of shape.pointers) parseOrRefuse(pointer, row[column]);
        addRow(tables, shape.name, row);
      });
    }
  }
}
