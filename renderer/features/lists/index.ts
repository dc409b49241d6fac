export { showFiltered } from './layouts.ts';
export { openRosterTool } from './rosterDialog.ts';
