import { z } from 'zod';
import { seed } from '#shared/values.ts';
import { writes } from '#shared/contract/command.ts';
import { instant } from '#shared/model/instant.ts';

export const clockCommands = {
  /** Gives the id of its report. */
  'clock.advance': writes<number>()(() =>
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
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    clock: typeof clockCommands;
  }
}
