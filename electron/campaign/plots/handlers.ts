import type { plotCommands } from '../../../shared/contract/plots.ts';
import type { HandlersOf } from '../handler.ts';

export const plotHandlers: HandlersOf<typeof plotCommands> = {};
