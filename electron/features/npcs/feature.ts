import { npcCommands } from '#shared/features/npcs/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { npcHandlers } from './handlers.ts';

export const npcs = defineFeature({ commands: npcCommands, handlers: npcHandlers });
