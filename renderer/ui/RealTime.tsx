import type { ReactNode } from 'react';

const format = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A moment in the user's life, as against the campaign's. */
export function RealTime({ at }: { at: number }): ReactNode {
  return <time dateTime={new Date(at).toISOString()}>{format.format(at)}</time>;
}
