import { relationCommands } from '#shared/features/relations/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { relationHandlers } from './handlers.ts';
import { findAncestorLoop } from './loops.ts';
import * as tables from './tables.ts';

export const relations = defineFeature({
  commands: relationCommands,
  handlers: relationHandlers,
  findLoop: findAncestorLoop,
  tables,
});
