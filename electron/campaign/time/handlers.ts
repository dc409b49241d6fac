import type { timeCommands } from '../../../shared/contract/time.ts';
import type { HandlersOf } from '../handler.ts';

export const timeHandlers: HandlersOf<typeof timeCommands> = {};
