import type { encounterCommands } from '../../../shared/contract/encounters.ts';
import type { HandlersOf } from '../handler.ts';

export const encounterHandlers: HandlersOf<typeof encounterCommands> = {};
