import { Signal } from '#renderer/core/signal.ts';

export const dialog = new Signal<'new' | 'open' | 'search' | 'campaign' | 'clock' | null>(null);

/** What the search box holds when it opens. */
export const firstSearch = new Signal('');

export function searchFor(text: string): void {
  firstSearch.set(text);
  dialog.set('search');
}
