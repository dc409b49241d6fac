import { attempt, isPlainObject, mapValues } from 'es-toolkit';
import type { Table } from '#electron/core/file/table.ts';
import type { Row } from '../batch/batch.ts';

export const ARCHIVE_FORMAT = 'arbiter';

export const isArchive = (json: unknown): boolean =>
  isPlainObject(json) && json.format === ARCHIVE_FORMAT;

/** A row as an export writes it: its JSON as values, rather than as text that holds JSON. */
export function nested({ columns }: Table, row: Row): Record<string, unknown> {
  return mapValues(row, (cell, column) => {
    const json = columns[column]?.json;
    if (!json || json.exportedAsText || typeof cell !== 'string' || !/^[[{]/.test(cell))
      return cell;
    const [, value] = attempt((): unknown => JSON.parse(cell));
    return JSON.stringify(value) === cell ? value : cell;
  });
}
