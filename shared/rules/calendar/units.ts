export const HOUR = 3600;
export const DAY = 24 * HOUR;
/** A year of the standard calendar. */
export const YEAR = 365 * DAY;
