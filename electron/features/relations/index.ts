export { allRelations } from './lists.ts';
