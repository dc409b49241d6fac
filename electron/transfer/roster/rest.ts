// The cell of an exported row that holds what the other cells cannot say, so that another campaign
// gets the same character. It has no ids, and its times count from the day of the export.
import { attempt, omitBy } from 'es-toolkit';
import { z } from 'zod';
import { type Entry, fieldName } from '#shared/model/entry.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { secondsIntoDay } from '#shared/rules/calendar/days.ts';
import { sheetType } from '#shared/rules/loadedSystems.ts';
import { shifted } from '../batch/present.ts';
import { renumberSheet } from '#electron/core/entries/sheetData.ts';
import { assertShallow } from '../source/source.ts';

const rest = z.object({
  /** Seconds into the birth date. */
  bornAt: z.int().min(0).max(1e9).optional(),
  /** In their order. A blank cell does not say whether the field is there. */
  fields: z
    .array(
      z.object({
        name: fieldName,
        revealed: z.boolean().optional(),
        empty: z.boolean().optional(),
      }),
    )
    .optional(),
  sheets: z.record(z.string(), z.unknown()).optional(),
});
export type Rest = z.infer<typeof rest>;

export function writeRest(entry: Entry, now: number, calendar: Calendar): string | undefined {
  const { bornAt } = entry.details;
  const sheets = Object.entries(entry.sheets).flatMap(([system, stored]) => {
    const type = sheetType(system, 'character');
    if (!type) return [];
    const sheet = renumberSheet(
      JSON.parse(JSON.stringify(stored)),
      system,
      'character',
      () => undefined,
    );
    const portable = shifted(type.schema, sheet, -now) as object;
    return [[system, omitBy(portable, (value) => JSON.stringify(value) === '{}')]];
  });
  const fields = entry.fields.map(({ name, value, visibility }) => ({
    name,
    revealed: visibility === 'players' || undefined,
    empty: value.trim() === '' || undefined,
  }));
  const json = JSON.stringify({
    bornAt: (bornAt !== undefined && secondsIntoDay(calendar, bornAt)) || undefined,
    fields: fields.length > 0 ? fields : undefined,
    sheets: sheets.length > 0 ? Object.fromEntries(sheets) : undefined,
  });
  return json === '{}' ? undefined : json;
}

/** Undefined for a cell that is damaged. */
export function readRest(cell: string): Rest | undefined {
  const [, value] = attempt(() => {
    const parsed: unknown = JSON.parse(cell);
    assertShallow(parsed);
    return rest.parse(parsed);
  });
  return value ?? undefined;
}
