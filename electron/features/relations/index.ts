export { allRelations } from './lists.ts';
export { charactersOf } from './characters.ts';
export { relationsTable } from './tables.ts';
export { relationHandlers } from './handlers.ts';
