import type { houseCommands } from '#shared/features/charts/commands.ts';
import type { HandlersOf } from '#electron/core/handler.ts';
import { auditHandlers } from '#electron/features/audit/handlers.ts';
import { chartHandlers } from './charts.ts';

export const houseHandlers: HandlersOf<typeof houseCommands> = {
  ...chartHandlers,
  ...auditHandlers,
};
