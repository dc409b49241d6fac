export { loggedRolls } from './handlers.ts';
