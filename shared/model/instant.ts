import { wholeNumber } from '#shared/values.ts';

export const MAX_YEARS = 10_000_000;
export const MAX_INSTANT = MAX_YEARS * 365 * 24 * 3600;

/** Signed seconds from the start of 1 January of year 1 in the standard calendar. */
export const instant = wholeNumber('A campaign time', -MAX_INSTANT, MAX_INSTANT);
