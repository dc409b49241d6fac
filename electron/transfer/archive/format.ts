import { attempt, isPlainObject, mapValues } from 'es-toolkit';
import type { Row, Tables } from '../batch/batch.ts';

export const ARCHIVE_FORMAT = 'arbiter';

export const isArchive = (json: unknown): boolean =>
  isPlainObject(json) && json.format === ARCHIVE_FORMAT;

/** The columns that an archive writes as JSON values rather than as text that holds JSON. */
const NESTED = new Set(['aliases', 'tags', 'details', 'data', 'layout', 'fields']);

export function nested(row: Row): Record<string, unknown> {
  return mapValues(row, (cell, column) => {
    if (typeof cell !== 'string' || !NESTED.has(column) || !/^[[{]/.test(cell)) return cell;
    const [, value] = attempt((): unknown => JSON.parse(cell));
    return JSON.stringify(value) === cell ? value : cell;
  });
}

export const nestedTables = (tables: Tables): Record<string, unknown[]> =>
  mapValues(tables, (rows) => rows.map(nested));
