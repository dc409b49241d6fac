export { RealmDate } from './RealmDate.tsx';
export { timeTicks } from './ticks.ts';
