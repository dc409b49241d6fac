export { advanceClock } from './advance.ts';
