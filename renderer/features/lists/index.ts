export { isFiltered, showFiltered, useLayout } from './layouts.ts';
export { openRosterTool } from './rosterDialog.ts';
