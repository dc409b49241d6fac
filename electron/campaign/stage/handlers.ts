import type { stageCommands } from '../../../shared/contract/stage.ts';
import type { HandlersOf } from '../handler.ts';

export const stageHandlers: HandlersOf<typeof stageCommands> = {};
