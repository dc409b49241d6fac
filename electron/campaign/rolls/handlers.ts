import type { rollCommands } from '../../../shared/contract/rolls.ts';
import type { HandlersOf } from '../handler.ts';

export const rollHandlers: HandlersOf<typeof rollCommands> = {};
