export { Selection } from './selection.ts';
export { renameColumns } from './renameColumns.ts';
