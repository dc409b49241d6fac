export { duplicate, moveToFolder } from './actions.ts';
export { PinItem } from './EntryItems.tsx';
