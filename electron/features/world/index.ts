export { StoredWorld, type WorkingSheet } from './storedWorld.ts';
