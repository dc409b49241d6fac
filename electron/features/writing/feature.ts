import { writingCommands } from '#shared/features/writing/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { linkHandlers } from './handlers.ts';
import { spellingHandlers } from './spelling.ts';
import * as tables from './tables.ts';

export const writing = defineFeature({
  commands: writingCommands,
  handlers: { ...linkHandlers, ...spellingHandlers },
  tables,
});
