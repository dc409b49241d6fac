export { EntryMenuItems } from './EntryMenuItems.tsx';
