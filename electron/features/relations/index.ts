export { allRelations } from './lists.ts';
export { charactersOf } from './characters.ts';
export { relationHandlers } from './handlers.ts';
