import { z } from 'zod';
import type { Figure } from '#shared/rules/figure.ts';
import type { Deed } from '#shared/rules/world/deed.ts';
import type { Control } from '#shared/rules/world/questions.ts';
import type { Rolled, Throw } from '#shared/rules/world/roller.ts';
import { rowId, seed, wholeNumber } from '#shared/values.ts';
import { reads, writes } from '#shared/contract/command.ts';
import type { Named } from '#shared/model/entry.ts';

export type DeedOffer = Pick<Deed, 'id' | 'title' | 'group' | 'about' | 'partyAnswers'>;

export interface DeedForm extends DeedOffer {
  actor: Named;
  controls: (Control & { key: string })[];
  figures: Figure[];
  warnings: string[];
  /** Why it cannot be done as it stands. */
  obstacle?: string;
}

const deed = {
  deed: z.string(),
  actorId: rowId,
  /** By question. One that is left out takes its usual answer. */
  given: z.record(z.string(), z.unknown()).default({}),
};

export const deedCommands = {
  'deed.list': reads<DeedOffer[]>()(() => z.strictObject({ actorId: rowId })),
  'deed.plan': reads<DeedForm>()(() => z.strictObject(deed)),
  /**
   * `rolls` are real dice, in the order that the deed asks for them. Past those it rolls its own,
   * or with `askForDice` changes nothing and names the throw that it wants next.
   */
  'deed.perform': writes<{ reportId: number } | { wanted: Throw; rolled: Rolled[] }>()(() =>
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
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    deeds: typeof deedCommands;
  }
}
