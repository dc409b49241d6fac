import { z } from 'zod';
import { reads } from '#shared/contract/command.ts';
import { QUERY_LANGUAGES } from '#shared/markdown/queries.ts';
import type { Result } from '#shared/queries/result.ts';
import { rowId } from '#shared/values.ts';

export const queryCommands = {
  /** What each query finds, as Markdown. `hereId` is the entry that `this` stands for. */
  'query.run': reads<Result[]>()(
    z.strictObject({
      queries: z.array(
        z.strictObject({
          language: z.enum(QUERY_LANGUAGES).default('dataview'),
          source: z.string(),
          view: z.string().optional(),
          hereId: rowId.optional(),
        }),
      ),
    }),
  ),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    queries: typeof queryCommands;
  }
}
