import { once } from 'es-toolkit';
import type { ReactNode } from 'react';

/** Made when it is first needed, since it would hold up the start. */
const format = once(
  () => new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
);

/** A moment in the user's life, as against the campaign's. */
export function RealTime({ at }: { at: number }): ReactNode {
  return <time dateTime={new Date(at).toISOString()}>{format().format(at)}</time>;
}
