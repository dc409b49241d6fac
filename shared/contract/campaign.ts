import { z } from 'zod';
import { entryName } from '#shared/model/entry.ts';
import { patch, rowId } from '#shared/values.ts';
import { instant } from '#shared/model/instant.ts';
import { byId, nothing, reads, writes } from './command.ts';
import { page } from './entries.ts';

export interface CampaignState {
  name: string;
  now: number;
  /** The labels of the steps that undo and redo would take. */
  undo: string | null;
  redo: string | null;
}

export interface Step {
  id: number;
  label: string;
  /** Real time, in milliseconds since 1970. */
  at: number;
  undone: boolean;
  /** Set when the step changed one entry, and that entry still exists. */
  entryId: number | null;
}

/** One value that a step changed. Long text is cut to the part that differs. */
export interface ChangedValue {
  /** The entry that holds it, if any. */
  entry: string | null;
  /** The words that lead to it, such as `['stats', 'STR']`. */
  path: string[];
  before: string | number | null;
  after: string | number | null;
}

export const campaignCommands = {
  'campaign.get': reads<CampaignState>()(nothing),
  'campaign.update': writes()(() =>
    z.strictObject({
      set: z.strictObject({ name: entryName, now: instant }).partial(),
      base: patch.optional(),
    }),
  ),
  /** Both lists are empty when the file is sound. `stale` names indexes that a reindex mends. */
  'campaign.check': reads<{ damage: string[]; stale: string[] }>()(nothing),
  'campaign.reindex': writes()(nothing),

  'history.list': reads<{ total: number; steps: Step[] }>()(() =>
    z.strictObject({ ...page, entryId: rowId.optional() }),
  ),
  /** The first few values that a step changed, and whether there are more. None once it is undone. */
  'history.changes': reads<{ values: ChangedValue[]; more: boolean }>()(byId),
  /** Each of these three gives the label of the step that it took back or repeated. */
  'history.undo': writes<string>()(nothing),
  'history.redo': writes<string>()(nothing),
  'history.revert': writes<string>()(byId),
};
