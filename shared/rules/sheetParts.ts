// Short ways to declare the parts of a `SheetType`.
import type { z } from 'zod';
import type { Column } from '#shared/model/list.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { readNumber } from '#shared/text/numbers.ts';
import type { Finding } from './audit.ts';
import type { CsvColumn, NewId } from './system.ts';

/** Names a value by the first key of its path. */
export function describeBy(names: Record<string, string>): (path: string[]) => string {
  return ([key = '']) => names[key] ?? key;
}

/** Table columns, each under the key of a value. A `derived` one is a figure of the sheet too. */
export function columnsIn(
  group: string,
  columns: Record<string, Partial<Column> & { label: string }>,
): Column[] {
  return Object.entries(columns).map(([key, own]) => ({ key, group, type: 'number', ...own }));
}

/** Roster-file columns for numbers at the top of a sheet, by key. */
export function numbersInCsv<Shape extends Record<string, z.ZodType>>(
  { shape }: { shape: Shape },
  headers: { [Key in keyof Shape]?: string },
): CsvColumn<Record<string, unknown>>[] {
  return Object.entries(headers as Record<string, string>).map(([key, header]) => ({
    header,
    read: (cell) => ({ [key]: parseOrRefuse(shape[key] as z.ZodType, readNumber(cell)) }),
    write: (data) => data[key] as number | undefined,
  }));
}

/** For `renumber`: a record that is keyed by entry ids. */
export function rekeyed<Value>(record: Record<string, Value>, newId: NewId): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(record).flatMap(([key, value]) => {
      const id = newId(Number(key));
      return id === undefined ? [] : [[id, value]];
    }),
  );
}

/** For `text`: the names of the rows in some lists of a sheet. */
export function namesIn(...lists: (Record<string, { name: string }> | undefined)[]): string[] {
  return lists.flatMap((rows) => Object.values(rows ?? {}).map(({ name }) => name));
}

/** For `audit`: findings that have no fix, from their texts under each heading. */
export function findings(byCheck: Record<string, string[]>): Finding[] {
  return Object.entries(byCheck).flatMap(([check, texts]) =>
    texts.map((text) => ({ check, text })),
  );
}
