import { z } from 'zod';
import type { Figure } from '#shared/rules/figure.ts';
import type { Deed } from '#shared/rules/world/deed.ts';
import type { Control } from '#shared/rules/world/questions.ts';
import type { Rolled, Throw } from '#shared/rules/world/roller.ts';
import { rowId, wholeNumber } from '#shared/values.ts';
import { byId, reads, writes } from '#shared/contract/command.ts';
import { seed } from '#shared/features/encounters/commands.ts';
import { page } from '#shared/contract/entries.ts';
import { instant } from '#shared/model/instant.ts';
import type { Named } from '#shared/model/entry.ts';

export type DeedOffer = Pick<Deed, 'id' | 'title' | 'group' | 'about'>;

export interface DeedForm extends DeedOffer {
  actor: Named;
  controls: (Control & { key: string })[];
  figures: Figure[];
  warnings: string[];
  /** Why it cannot be done as it stands. */
  obstacle?: string;
}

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

const deed = {
  deed: z.string(),
  actorId: rowId,
  /** By question. One that is left out takes its usual answer. */
  given: z.record(z.string(), z.unknown()).default({}),
};

export const worldCommands = {
  'deed.list': reads<DeedOffer[]>()(z.strictObject({ actorId: rowId })),
  'deed.plan': reads<DeedForm>()(z.strictObject(deed)),
  /**
   * `rolls` are real dice, in the order that the deed asks for them. Past those it rolls its own,
   * or with `askForDice` changes nothing and names the throw that it wants next.
   */
  'deed.perform': writes<{ reportId: number } | { wanted: Throw; rolled: Rolled[] }>()(
    z.strictObject({
      ...deed,
      rolls: z
        .array(wholeNumber('A roll', 0, 1_000_000))
        .max(1000)
        .default([]),
      askForDice: z.boolean().default(false),
      seed: seed.optional(),
    }),
  ),

  /** The type of the answer is the inquiry's own. */
  'world.inquire': reads<unknown>()(
    z.strictObject({ inquiry: z.string(), actorId: rowId, given: deed.given }),
  ),
  /** The names behind the ids that a sheet holds. One that is gone or in the trash is left out. */
  'world.names': reads<Named[]>()(z.strictObject({ ids: z.array(rowId).max(5000) })),

  /** Gives the id of its report. */
  'clock.advance': writes<number>()(
    z
      .strictObject({
        to: instant.optional(),
        seconds: z.number().int().positive().optional(),
        stopAtDecision: z.boolean().default(false),
        seed: seed.default(0),
      })
      .refine(
        ({ to, seconds }) => (to === undefined) !== (seconds === undefined),
        'Give either the instant to advance to, or the seconds to advance by.',
      ),
  ),

  /** Null once it has been undone. */
  'chronicle.get': reads<Report | null>()(byId),
  /** Newest first. With `entryId`, only what that entry did or what happened to it. */
  'chronicle.list': reads<{ total: number; reports: Report[] }>()(
    z.strictObject({ entryId: rowId.optional(), ...page }),
  ),
  /** The notes of one report, decisions first; without `reportId`, every open decision. */
  'chronicle.notes': reads<{ total: number; notes: ReportNote[] }>()(
    z.strictObject({ reportId: rowId.optional(), ...page }),
  ),
  'chronicle.settle': writes()(
    z.strictObject({ ids: z.array(rowId).min(1).max(1000), settled: z.boolean() }),
  ),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    world: typeof worldCommands;
  }
}
