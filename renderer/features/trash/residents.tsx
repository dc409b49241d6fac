import type { ReactNode } from 'react';
import { countOf } from '#shared/text/numbers.ts';
import { call } from '#renderer/core/connection.ts';
import { useRead } from '#renderer/core/reads.ts';
import { complain, tell } from '#renderer/core/writes.ts';

const describe = (count: number): string =>
  `${countOf(count, 'entry inside is', 'entries inside are')} kept, and will be moved out if you empty the trash.`;

/** Says what becomes of those who live in an entry that is in the trash. */
export function Residents({ id }: { id: number }): ReactNode {
  const { data: count } = useRead('trash.residents', { ids: [id] });
  return count ? describe(count) : null;
}

export function tellOfResidents(ids: number[]): void {
  call('trash.residents', { ids }).then((count) => count > 0 && tell(describe(count)), complain);
}
