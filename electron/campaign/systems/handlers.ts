import type { systemCommands } from '../../../shared/contract/systems.ts';
import type { HandlersOf } from '../handler.ts';

export const systemHandlers: HandlersOf<typeof systemCommands> = {};
