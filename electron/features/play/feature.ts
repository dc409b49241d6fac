import { playCommands } from '#shared/features/play/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { playHandlers } from './handlers.ts';
import { logWrite } from './happenings.ts';
import * as tables from './tables.ts';

export const play = defineFeature({
  commands: playCommands,
  handlers: playHandlers,
  tables,
  afterWrite: logWrite,
});
