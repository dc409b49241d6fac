import { z } from 'zod';
import { rowId, wholeNumber } from '#shared/values.ts';
import { instant } from '#shared/model/instant.ts';
import { amount } from '../inputs.ts';
import { lasting, powSource } from './playFields.ts';

export const WARD_RUNES = ['Unity', 'Mutari'] as const;

const ward = z.looseObject({
  rune: z.enum(WARD_RUNES),
  makerId: rowId.optional(),
  feet: wholeNumber('The width of a circle', 1, 10_000),
  /** Of the roll that drew it, which is the DF to enter. */
  margin: amount('The margin'),
  pool: wholeNumber('The killing pool', 0, 1_000_000_000),
  dailyPow: amount('The POW for a day'),
  renewsAt: instant,
  /** Whether its maker means to renew it. */
  kept: z.boolean().default(true),
});
export type Ward = z.infer<typeof ward>;

export const placeSheet = z.looseObject({
  wards: z.record(z.string(), ward).optional(),
  source: powSource,
  lasting,
});
export type PlaceSheet = z.infer<typeof placeSheet>;
