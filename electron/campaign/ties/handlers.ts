import type { tieCommands } from '../../../shared/contract/ties.ts';
import type { HandlersOf } from '../handler.ts';
import { relationHandlers } from './relations.ts';

export const tieHandlers: HandlersOf<typeof tieCommands> = { ...relationHandlers };
