import { queryCommands } from '#shared/features/queries/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { queryRunner } from '#electron/core/reader/queries/results.ts';

export const queries = defineFeature({
  commands: queryCommands,
  handlers: {
    'query.run'({ reader }, input) {
      const run = queryRunner(reader);
      return input.queries.map((query) => run(query, query.entryId));
    },
  },
});
