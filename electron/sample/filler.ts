import type { EntryDraft } from '#shared/model/entry.ts';
import type { Campaign } from '#electron/core/campaign.ts';

/** The sample campaign while it is being made. `idOf` finds an entry that `create` has added. */
export interface Sample {
  campaign: Campaign;
  create(entries: EntryDraft[]): void;
  idOf(name: string): number;
}

/** Adds one feature's part of the sample, once its realms, people and items exist. */
export type SampleFiller = (sample: Sample) => void;
