import type { mapCommands } from '../../../shared/contract/maps.ts';
import type { HandlersOf } from '../handler.ts';

export const mapHandlers: HandlersOf<typeof mapCommands> = {};
