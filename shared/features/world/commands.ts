import { z } from 'zod';
import { rowId } from '#shared/values.ts';
import { reads } from '#shared/contract/command.ts';
import type { Named } from '#shared/model/entry.ts';
import { level } from '#shared/model/levels.ts';

export const worldCommands = {
  /** The type of the answer is the inquiry's own. */
  'world.inquire': reads<unknown>()(() =>
    z.strictObject({
      inquiry: z.string(),
      actorId: rowId,
      given: z.record(z.string(), z.unknown()).default({}),
      /** Supposes that these realms have other levels. */
      levels: z
        .array(z.strictObject({ id: rowId, level }))
        .max(100)
        .default([]),
    }),
  ),
  /** The names behind the ids that a sheet holds. One that is gone or in the trash is left out. */
  'world.names': reads<Named[]>()(() => z.strictObject({ ids: z.array(rowId).max(5000) })),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    world: typeof worldCommands;
  }
}
