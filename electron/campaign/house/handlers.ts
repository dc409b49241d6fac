import type { houseCommands } from '../../../shared/contract/house.ts';
import type { HandlersOf } from '../handler.ts';
import { auditHandlers } from './audit/handlers.ts';
import { chartHandlers } from './charts.ts';

export const houseHandlers: HandlersOf<typeof houseCommands> = {
  ...chartHandlers,
  ...auditHandlers,
};
