import { realmCommands } from '#shared/features/realms/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { followStory } from './booking.ts';
import { realmHandlers } from './handlers.ts';
import { moveHandlers } from './moveHandlers.ts';
import * as tables from './tables.ts';

export const realms = defineFeature({
  commands: realmCommands,
  handlers: { ...realmHandlers, ...moveHandlers },
  tables,
  afterWrite: followStory,
});
