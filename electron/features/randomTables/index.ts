export { requireRandomTable } from './stored.ts';
export { randomTableHandlers } from './handlers.ts';
