import { z } from 'zod';
import { reads, writes } from '#shared/contract/command.ts';
import { rowId, seed } from '#shared/values.ts';

/** The entry whose text holds the block. */
const entryId = rowId.optional();

export const blockCommands = {
  /** Makes an encounter from the text of an `encounter` block, and starts it. Gives its id. */
  'block.fight': writes<number>()(() =>
    z.strictObject({
      source: z.string(),
      /** Which of the block's encounters, counted from 0. */
      index: z.number().int().min(0).default(0),
      entryId,
      seed: seed.optional(),
    }),
  ),
  /** Rolls on a table or list in a note. `source` is what follows `dice:`, such as `[[Inn^guests]]`. */
  'block.roll': reads<{ working: string; result: string }[]>()(() =>
    z.strictObject({ source: z.string().max(1000), entryId, seed: seed.optional() }),
  ),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    blocks: typeof blockCommands;
  }
}
