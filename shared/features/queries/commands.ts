import { z } from 'zod';
import { reads, writes } from '#shared/contract/command.ts';
import { QUERY_LANGUAGES, type QueryResult } from '#shared/markdown/queries.ts';
import { rowId } from '#shared/values.ts';

export const queryCommands = {
  /** What each query finds, as Markdown. `entryId` is the entry that `this` stands for. */
  'query.run': reads<QueryResult[]>()(() =>
    z.strictObject({
      queries: z.array(
        z.strictObject({
          language: z.enum(QUERY_LANGUAGES).default('dataview'),
          source: z.string(),
          view: z.string().optional(),
          entryId: rowId.optional(),
        }),
      ),
    }),
  ),
  /** Ticks the task that a query has found on a line of an entry's text. Lines count from 0. */
  'query.tick': writes()(() =>
    z.strictObject({ entryId: rowId, line: z.int(), ticked: z.boolean() }),
  ),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    queries: typeof queryCommands;
  }
}
