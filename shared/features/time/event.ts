import { z } from 'zod';
import { REPEATS } from '#shared/rules/calendar/recurrence.ts';
import { requiredText, rowId, text, wholeNumber } from '#shared/values.ts';
import { visibility } from '#shared/model/entry.ts';
import { instant } from '#shared/model/instant.ts';

export const eventName = requiredText('The name of an event');
export const eventDays = wholeNumber('The days that an event lasts', 1, 1_000_000);
export const eventEvery = wholeNumber('The interval of an event', 1, 10_000);

export const eventValues = z.strictObject({
  name: eventName,
  notes: text('The notes of an event', 100_000),
  at: instant,
  days: eventDays,
  repeat: z.enum(REPEATS),
  every: eventEvery,
  moon: rowId.nullable(),
  until: instant.nullable(),
  /** The realm whose calendar counts its days and repeats. Null for the campaign's. */
  realmId: rowId.nullable(),
  entryId: rowId.nullable(),
  visibility,
});
export type CampaignEvent = z.infer<typeof eventValues> & { id: number };
