// How far a campaign's dates reach, before and after year 1.
export const MAX_YEARS = 10_000_000;
export const MAX_INSTANT = MAX_YEARS * 365 * 24 * 3600;
