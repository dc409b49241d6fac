import { z } from 'zod';
import type { Figure } from '#shared/rules/figure.ts';
import type { Rolled } from '#shared/rules/world/roller.ts';
import { rowId } from '#shared/values.ts';
import { byId, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';
import type { Named } from '#shared/model/entry.ts';

/** A deed or an advance of the clock, as the chronicle keeps it. */
export interface Report {
  id: number;
  label: string;
  /** Campaign time when it began and when it ended. */
  at: number;
  until: number;
  /** The first of the dice that it took. */
  dice: Rolled[];
  /** How many dice and notes were too many to keep. */
  omitted: { dice: number; notes: number };
}

export interface ReportNote {
  id: number;
  at: number;
  text: string;
  about: Named | null;
  figure: Figure | null;
  /** One that has lapsed was never ticked, but what it waited on has changed. */
  decision: 'open' | 'settled' | 'lapsed' | null;
}

export const chronicleCommands = {
  /** Null once it has been undone. */
  'chronicle.get': reads<Report | null>()(byId),
  /** Newest first. With `entryId`, only what that entry did or what happened to it. */
  'chronicle.list': reads<{ total: number; reports: Report[] }>()(() =>
    z.strictObject({ entryId: rowId.optional(), ...page }),
  ),
  /** The notes of one report, decisions first; without `reportId`, every open decision. */
  'chronicle.notes': reads<{ total: number; notes: ReportNote[] }>()(() =>
    z.strictObject({ reportId: rowId.optional(), ...page }),
  ),
  'chronicle.settle': writes()(() =>
    z.strictObject({ ids: z.array(rowId).min(1).max(1000), settled: z.boolean() }),
  ),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    chronicle: typeof chronicleCommands;
  }
}
