import { onEvent } from '#renderer/core/connection.ts';
import { type AnyRead, queryClient, readOptions } from '#renderer/core/reads.ts';
import { Signal } from '#renderer/core/signal.ts';
import { features } from '#renderer/features/registry.ts';

const FIRST_READS: AnyRead[] = [
  readOptions('app.state', {}),
  readOptions('trouble.get', {}),
  readOptions('campaign.get', {}),
  readOptions('chart.edits', {}),
  readOptions('system.list', {}),
  readOptions('system.vocabulary', {}),
  readOptions('pinned.list', {}),
  readOptions('template.list', {}),
  readOptions('realm.list', {}),
  readOptions('recent.list', {}),
  ...features.flatMap(({ firstReads = [] }) => firstReads),
];

export const firstReadsAnswered = new Signal(false);

async function ask(): Promise<void> {
  firstReadsAnswered.set(false);
  await Promise.all(FIRST_READS.map((read) => queryClient.prefetchQuery(read)));
  firstReadsAnswered.set(true);
}

/** Asks for all that the first screen shows at once, so that it is drawn once, and whole. */
export function askFirstReads(): void {
  void ask();
  onEvent(({ type }) => type === 'opened' && void ask());
}
