import { wholeNumber } from '#shared/values.ts';
import { MAX_INSTANT } from './timeLimits.ts';

/** Signed seconds from the start of 1 January of year 1 in the standard calendar. */
export const instant = wholeNumber('A campaign time', -MAX_INSTANT, MAX_INSTANT);
