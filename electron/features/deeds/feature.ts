import { deedCommands } from '#shared/features/deeds/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { deedHandlers } from './handlers.ts';

export const deeds = defineFeature({ commands: deedCommands, handlers: deedHandlers });
