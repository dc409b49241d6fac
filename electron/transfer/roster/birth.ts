import { parseOrRefuse } from '#shared/refusal.ts';
import { age } from '#shared/rules/calendar/calendar.ts';
import { ageAt, birthForAge, formatDate, parseDate } from '#shared/rules/calendar/date.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { birthAtAge, BIRTHS_MOVED } from '../batch/present.ts';
import { tried } from '../reading.ts';
import type { Reading } from './columns.ts';

export const readAge = (cell: string): number => parseOrRefuse(age, readNumber(cell));

/**
 * The birth of an exported character. Their date belongs to the campaign that they came from, which
 * may have had another present and another calendar, so it is their age that holds.
 */
function birthKeepingAge(years: number, date: string, { row, now, calendar }: Reading): number {
  const [, day] = tried(() => parseDate(date, calendar));
  if (day === null) return birthForAge(years, now, calendar);
  const born = day + ((row.rest?.bornAt ?? 0) % calendar.dayLength);
  return birthAtAge(born, years, now, calendar);
}

/** For a row with both an age and a date. Returns what to report if one of them had to give way. */
export function settleBirth(
  reading: Reading,
  ageCell: string,
  date: string,
  ageWins: boolean,
): string | undefined {
  const { row, now, calendar } = reading;
  const years = readAge(ageCell);
  if (ageWins) row.details = { bornAt: birthKeepingAge(years, date, reading) };
  const bornAt = row.details?.bornAt ?? now;
  if (ageWins && formatDate(bornAt, calendar) !== date) return BIRTHS_MOVED;
  if (ageAt(bornAt, now, calendar) !== years)
    return 'The birth date is taken, though it gives another age, of';
  return undefined;
}
