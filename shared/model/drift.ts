import { z } from 'zod';
import { wholeNumber } from '#shared/values.ts';
import { level } from './levelValue.ts';

export const driftDays = wholeNumber('The days between steps of a drift', 1, 100_000);

/** A realm's level moves one point at a time toward another. */
export const drift = z.looseObject({ toward: level.optional(), days: driftDays.optional() });

export const USUAL_DRIFT_DAYS = 30;
