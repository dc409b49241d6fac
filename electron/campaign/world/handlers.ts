import type { worldCommands } from '../../../shared/contract/world.ts';
import type { HandlersOf } from '../handler.ts';

export const worldHandlers: HandlersOf<typeof worldCommands> = {};
