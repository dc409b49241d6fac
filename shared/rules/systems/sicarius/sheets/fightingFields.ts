import { z } from 'zod';
import { requiredText, wholeNumber } from '#shared/values.ts';

const row = (label: string): z.ZodOptional<z.ZodString> => requiredText(label, 80).optional();
const bonus = (label: string): z.ZodOptional<z.ZodNumber> =>
  wholeNumber(label, -999, 999).optional();
const flag = z.boolean().optional();

/** What a character fights with, where no item says so. */
export const gear = z.looseObject({
  weapon: row('The weapon'),
  offHand: row('The second weapon'),
  ranged: row('The ranged weapon'),
  /** Shots or throws left for it. Left out, they never run out. */
  ammunition: wholeNumber('The ammunition', 0, 99_999).optional(),
  shield: row('The shield'),
  armour: row('The armour'),
  /** On the weapon in hand. */
  poison: row('The poison'),
  /** The name of what broke in each slot, so that choosing another mends the slot. */
  broken: z.record(z.string(), z.string()).optional(),
});

/** What an item is in a fight. */
export const arms = z.looseObject({
  weapon: row('The weapon'),
  shield: row('The shield'),
  armour: row('The armour'),
  poison: row('The poison'),
  attack: bonus('The attack bonus'),
  /** For armour, it comes off attacks on the wearer. */
  defence: bonus('The defence bonus'),
  extraDM: bonus('The extra DM'),
  extraPB: bonus('The extra PB'),
  /** Carried, but not in use. */
  stowed: flag,
  broken: flag,
});

export type Arms = z.infer<typeof arms>;
