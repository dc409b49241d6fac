import { plotCommands } from '#shared/features/plots/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { plotHandlers } from './handlers.ts';
import { plotFacts } from './facts.ts';
import * as tables from './tables.ts';

export const plots = defineFeature({
  commands: plotCommands,
  handlers: plotHandlers,
  facts: { reader: (store) => (row) => plotFacts(store, row) },
  tables,
});
