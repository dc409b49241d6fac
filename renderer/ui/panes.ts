import type { Arrangement } from '#shared/contract/app.ts';
import { ask } from '#renderer/core/connection.ts';
import { Signal } from '#renderer/core/signal.ts';
import { complain } from '#renderer/core/writes.ts';

export const dialog = new Signal<'new' | 'open' | 'search' | 'campaign' | 'clock' | null>(null);

export const arrangement = new Signal<Arrangement>({});

/** Changes how the sidebar and the tabs stand, which the host remembers for this campaign's next start. */
export function keepArrangement(changes: Arrangement): void {
  arrangement.set({ ...arrangement.get(), ...changes });
  ask('app.keepArrangement', changes).catch(complain);
}

/** What the search box holds when it opens. */
export const firstSearch = new Signal('');

export function searchFor(text: string): void {
  firstSearch.set(text);
  dialog.set('search');
}
