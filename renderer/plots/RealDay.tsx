import type { ReactNode } from 'react';

// A bare date is read as midnight in UTC, so any other zone could show the day before.
const format = new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeZone: 'UTC' });

export function RealDay({ date }: { date: string | null }): ReactNode {
  return date ? <time dateTime={date}>{format.format(new Date(date))}</time> : 'No date yet';
}
