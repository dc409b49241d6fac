import type { AppState } from '#shared/contract/app.ts';
import { onEvent } from '#renderer/core/connection.ts';
import { type AnyRead, queryClient, readOptions } from '#renderer/core/reads.ts';
import { Signal } from '#renderer/core/signal.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { slotOf } from '#renderer/core/useFeatures.ts';
import { arrangement } from '#renderer/ui/arrangement.ts';
import { entryAt } from '#renderer/ui/entryDrag.ts';
import { entryIdAt } from '#renderer/ui/navigation.ts';
import { loadAhead } from '#renderer/ui/onDemand.tsx';
import { address, forgetTabs, playersAreLooking, restoreTabs } from '#renderer/ui/workspace.ts';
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

const prefetch = (read: AnyRead): Promise<void> => queryClient.prefetchQuery(read);

/** Sends for the code and the data of an entry's page before the page does. */
function askForEntry(features: Feature[], id = entryIdAt(address())): void {
  if (!id || playersAreLooking()) return;
  loadAhead(slotOf(features, 'routes').map(({ Screen }) => Screen));
  for (const readOf of slotOf(features, 'entryReads')) void prefetch(readOf(id));
}

async function ask(features: Feature[]): Promise<void> {
  firstReadsAnswered.set(false);
  const answers = [...SHELL_READS, ...slotOf(features, 'firstReads')].map(prefetch);
  askForEntry(features);
  await Promise.all(answers);
  arrangement.set(queryClient.getQueryData<AppState>(APP_STATE.queryKey)?.arrangement ?? {});
  restoreTabs(arrangement.get().tabs);
  // The tab that was open last may show one.
  askForEntry(features);
  firstReadsAnswered.set(true);
}

/** Asks for all that the first screen shows at once, so that it is drawn once, and whole. */
export function askFirstReads(features: Feature[]): void {
  void ask(features);
  // The answers come in the time that a click takes.
  addEventListener('pointerdown', ({ target }) => {
    const id = entryAt(target);
    if (id) askForEntry(features, id);
  });
  onEvent(({ type }) => {
    if (type !== 'opened') return;
    forgetTabs();
    forgetPlaces();
    void ask(features);
  });
}
