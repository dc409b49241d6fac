export { RealmDate } from './RealmDate.tsx';
export { timeTicks } from './ticks.ts';
export { foundEvent } from './FoundEvent.tsx';
export { GoToDate } from './GoToDate.tsx';
export { ThresholdList } from './ThresholdList.tsx';
