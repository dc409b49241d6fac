import { diceCommands } from '#shared/features/dice/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { diceHandlers } from './handlers.ts';
import * as tables from './tables.ts';

export const dice = defineFeature({ commands: diceCommands, handlers: diceHandlers, tables });
