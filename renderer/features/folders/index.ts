export { duplicate, moveToFolder } from './actions.ts';
