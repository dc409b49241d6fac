import type { EntryRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { StoredEntry } from '#electron/core/indexes/storedEntry.ts';

/** A finding as the core handles it, whoever reported it. */
export interface Problem {
  check: string;
  text: string;
  /** It is out of sight while this rule system is off. */
  system?: string;
  fix?: { label: string; apply(): void };
}

export interface Inspector {
  /** Quickly leaves out entries on which it can find nothing. */
  suspects?(store: Store, ids: number[]): number[];
  /** The function may remember things for one command. */
  start(store: Store): (row: EntryRow, entry: StoredEntry) => Problem[];
}
