import type { ReactNode } from 'react';

// A bare date is read as midnight in UTC, so any other zone could show the day before.
const FORMAT = { dateStyle: 'full', timeZone: 'UTC' } as const;

export function RealDay({ date }: { date: string | null }): ReactNode {
  return date ? (
    <time dateTime={date}>{new Date(date).toLocaleDateString(undefined, FORMAT)}</time>
  ) : (
    'No date yet'
  );
}
