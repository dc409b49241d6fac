export { staticBoard } from './staticBoard.ts';
export { readBoard } from './read.ts';
export { arrowsTable, boardsTable, cardsTable } from './tables.ts';
