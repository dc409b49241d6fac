import type { plotCommands } from '../../../shared/contract/plots.ts';
import type { HandlersOf } from '../handler.ts';
import { playerPlotHandlers } from '../players/plots.ts';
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
