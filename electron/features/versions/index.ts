export { versionsTable } from './tables.ts';
