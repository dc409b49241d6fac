export { printHandlers } from './handlers.ts';
export { filledFields, profileOf } from './profile.ts';
