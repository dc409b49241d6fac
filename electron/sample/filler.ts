import type { EntryDraft } from '#shared/model/entry.ts';
import type { Campaign } from '#electron/core/campaign.ts';

/** Adds one feature's part of the sample, once its realms, people and items exist. */
export type SampleFiller = (sample: {
  campaign: Campaign;
  create(entries: EntryDraft[]): void;
  idOf(name: string): number;
}) => void;
