export { Notes } from './notes.ts';
export { fileReport } from './reports.ts';
