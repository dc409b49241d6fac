export { openExport, openImport } from './dialogs.ts';
