export { improviseNpc } from './improvise.ts';
