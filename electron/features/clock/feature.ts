import { clockCommands } from '#shared/features/clock/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { clockHandlers } from './handlers.ts';

export const clock = defineFeature({ commands: clockCommands, handlers: clockHandlers });
