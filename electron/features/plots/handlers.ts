import type { plotCommands } from '#shared/features/plots/commands.ts';
import type { HandlersOf } from '#electron/core/handler.ts';
import { playerPlotHandlers } from './players.ts';
import { castHandlers } from './cast.ts';
import { lineHandlers } from './lines.ts';
import { questHandlers } from './quests.ts';
import { sessionHandlers } from './sessions.ts';

export const plotHandlers: HandlersOf<typeof plotCommands> = {
  ...castHandlers,
  ...lineHandlers,
  ...playerPlotHandlers,
  ...questHandlers,
  ...sessionHandlers,
};
