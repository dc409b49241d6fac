export { EVENT_COLUMNS, type EventRow } from './events.ts';
export { holdAges } from './storedDates.ts';
export type { eventsTable } from './tables.ts';
