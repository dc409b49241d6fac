export { screenHandlers } from './handlers.ts';
export { playerScreenHandlers } from './view.ts';
