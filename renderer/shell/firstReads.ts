import type { AppState } from '#shared/contract/app.ts';
import { onEvent } from '#renderer/core/connection.ts';
import { type AnyRead, queryClient, readOptions } from '#renderer/core/reads.ts';
import { Signal } from '#renderer/core/signal.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { slotOf } from '#renderer/core/useFeatures.ts';
import { arrangement } from '#renderer/ui/panes.ts';
import { forgetTabs, restoreTabs } from '#renderer/ui/workspace.ts';
import { forgetPlaces } from './keepPlace.ts';

const APP_STATE = readOptions('app.state', {});

const SHELL_READS: AnyRead[] = [
  APP_STATE,
  readOptions('campaign.get', {}),
  readOptions('chart.edits', {}),
  readOptions('system.list', {}),
  readOptions('system.vocabulary', {}),
  readOptions('pinned.list', {}),
];

export const firstReadsAnswered = new Signal(false);

async function ask(reads: AnyRead[]): Promise<void> {
  firstReadsAnswered.set(false);
  await Promise.all(reads.map((read) => queryClient.prefetchQuery(read)));
  arrangement.set(queryClient.getQueryData<AppState>(APP_STATE.queryKey)?.arrangement ?? {});
  restoreTabs(arrangement.get().tabs);
  firstReadsAnswered.set(true);
}

/** Asks for all that the first screen shows at once, so that it is drawn once, and whole. */
export function askFirstReads(features: Feature[]): void {
  const reads = [...SHELL_READS, ...slotOf(features, 'firstReads')];
  void ask(reads);
  onEvent(({ type }) => {
    if (type !== 'opened') return;
    forgetTabs();
    forgetPlaces();
    void ask(reads);
  });
}
