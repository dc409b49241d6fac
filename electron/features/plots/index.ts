export { castHandlers } from './cast.ts';
export { PLOT_COLUMNS } from './facts.ts';
export { readableClues, readableLines } from './known.ts';
export {
  linesOf,
  nextPlanned,
  QUEST_STATUS,
  questHead,
  QUESTS,
  readQuest,
  readSession,
  requireLine,
  sessionHead,
  SESSIONS,
} from './read.ts';
export { sessionHandlers } from './sessions.ts';
export { plotLinesTable } from './tables.ts';
