// How far a campaign's dates reach, before and after year 1.
export const MAX_YEARS = 10_000_000;
export const MAX_INSTANT = MAX_YEARS * 365 * 24 * 3600;

/** The clock advances no further at a time, and a forecast looks no further. */
export const MAX_YEARS_AT_ONCE = 100;
export const MAX_ADVANCE = MAX_YEARS_AT_ONCE * 366 * 24 * 3600;
