export { staticBoard } from './staticBoard.ts';
