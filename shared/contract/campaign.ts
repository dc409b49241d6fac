import { z } from 'zod';
import { entryName } from '../model/entry.ts';
import { patch, rowId } from '../values.ts';
import { instant } from '../rules/calendar/calendar.ts';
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

export const campaignCommands = {
  'campaign.get': reads<CampaignState>()(nothing),
  'campaign.update': writes()(
    z.strictObject({
      set: z.strictObject({ name: entryName, now: instant }).partial(),
      base: patch.optional(),
    }),
  ),
  /** Both lists are empty when the file is sound. `stale` names indexes that a reindex mends. */
  'campaign.check': reads<{ damage: string[]; stale: string[] }>()(nothing),
  'campaign.reindex': writes()(nothing),

  'history.list': reads<{ total: number; steps: Step[] }>()(
    z.strictObject({ ...page, entryId: rowId.optional() }),
  ),
  /** Each of these three gives the label of the step that it took back or repeated. */
  'history.undo': writes<string>()(nothing),
  'history.redo': writes<string>()(nothing),
  'history.revert': writes<string>()(byId),
};
