import type { ReactNode } from 'react';
import { spellDate } from '#shared/rules/calendar/date.ts';
import { PRESETS } from '#shared/rules/calendar/presets.ts';

/** Spelt like the campaign's own dates, as in "Friday, 15 January 2027". */
function spell(iso: string): string {
  // A bare date is read as midnight in UTC, so any other zone could show the day before.
  const at = new Date(iso);
  const date = { year: at.getUTCFullYear(), month: at.getUTCMonth() + 1, day: at.getUTCDate() };
  const { Gregorian } = PRESETS;
  return `${Gregorian.weekdays.at(at.getUTCDay() - 1)}, ${spellDate(Gregorian, date)}`;
}

export function RealDay({ date }: { date: string | null }): ReactNode {
  return date ? <time dateTime={date}>{spell(date)}</time> : 'No date yet';
}
