// An export may go to a campaign of another date. There, people are as old as they were, and an effect
// has as long to run. Events and ledgers are history, and keep their dates.
import { isEqual, isPlainObject, mapValues, memoize } from 'es-toolkit';
import { z } from 'zod';
import { KINDS } from '#shared/model/kinds.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { addYears, ageAt, birthForAge } from '#shared/rules/calendar/date.ts';
import { sheetType } from '#shared/rules/loadedSystems.ts';
import { requireRow, sheetsOf } from '#electron/core/entries/read.ts';
import { writeSheet } from '#electron/core/entries/sheets.ts';
import type { Store } from '#electron/core/file/store.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import { instant } from '#shared/model/instant.ts';
import { MAX_YEARS } from '#shared/model/timeLimits.ts';
import type { Report } from '../report.ts';
import type { Row } from './batch.ts';
import { entriesTable } from '#electron/core/tables.ts';

export const BIRTHS_MOVED = 'To keep their ages in this campaign, these get other birth dates';

/** The date of an export, and by id the ages that its characters had then. */
export const present = z.object({
  now: instant,
  ages: z.record(
    z.string(),
    z
      .int()
      .min(-2 * MAX_YEARS)
      .max(2 * MAX_YEARS),
  ),
});
export type Present = z.infer<typeof present>;

export function presentOf(store: Store, entries: Row[]): Present {
  const [now, calendar] = [campaignNow(store), campaignCalendar(store)];
  const ages = entries.flatMap(({ id, details }) => {
    const { bornAt } = JSON.parse(String(details));
    return bornAt === undefined ? [] : [[id, ageAt(bornAt, now, calendar)]];
  });
  return { now, ages: Object.fromEntries(ages) };
}

/** The same birthday, in the year that gives this age. */
export function birthAtAge(bornAt: number, years: number, now: number, calendar: Calendar): number {
  const moved = addYears(bornAt, ageAt(bornAt, now, calendar) - years, calendar);
  return ageAt(moved, now, calendar) === years ? moved : birthForAge(years, now, calendar);
}

/** Most parts of a sheet hold no time, and need not be gone through. */
const holdsInstants = memoize((schema: unknown): boolean => {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return holdsInstants(schema.unwrap());
  if (schema instanceof z.ZodArray) return holdsInstants(schema.element);
  if (schema instanceof z.ZodRecord) return holdsInstants(schema.valueType);
  if (schema instanceof z.ZodObject) return Object.values(schema.shape).some(holdsInstants);
  return schema === instant;
});

/** Moves every instant that the schema finds in a value. */
export function shifted(schema: z.core.$ZodType, value: unknown, by: number): unknown {
  if (!holdsInstants(schema)) return value;
  if (schema === instant) return typeof value === 'number' ? value + by : value;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return shifted(schema.unwrap(), value, by);
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((item) => shifted(schema.element, item, by));
  if (!isPlainObject(value)) return value;
  if (schema instanceof z.ZodRecord)
    return mapValues(value, (inner) => shifted(schema.valueType, inner, by));
  if (schema instanceof z.ZodObject)
    return mapValues(value, (inner, key) => shifted(schema.shape[String(key)], inner, by));
  return value;
}

/** Returns what brings a newly written entry from the date of its export to this campaign's. */
export function redater(
  store: Store,
  report: Report,
): (id: number, then: number, age?: number) => void {
  const [now, calendar] = [campaignNow(store), campaignCalendar(store)];
  return (id, then, age) => {
    if (age === undefined && then === now) return;
    const entry = requireRow(store, id);
    const details = JSON.parse(entry.details);
    const { bornAt } = details;
    if (age !== undefined && bornAt !== undefined && ageAt(bornAt, now, calendar) !== age) {
      details.bornAt = birthAtAge(bornAt, age, now, calendar);
      store.update(entriesTable, id, { details: JSON.stringify(details) });
      report.list(BIRTHS_MOVED, entry.name);
    }
    if (then === now) return;
    for (const [system, sheet] of Object.entries(sheetsOf(store, id))) {
      const schema = sheetType(system, KINDS[entry.kind].subject)?.schema;
      const moved = schema ? shifted(schema, sheet, now - then) : sheet;
      if (isEqual(moved, sheet) || !schema?.safeParse(moved).success) continue;
      writeSheet(store, id, system, moved);
      report.list('Times on sheets now count from the date of this campaign, for', entry.name);
    }
  };
}
