import { z } from 'zod';
import { rowId } from '#shared/values.ts';
import { instant } from '#shared/model/instant.ts';
import { amount } from '../inputs.ts';

/** What crossing realms leaves on a character's sheet. */
export const travelFields = {
  /** The realm that a summoned being can be sent back to. */
  summonedFrom: rowId.optional(),
  /** A Summoner's hiding: its margin comes off every summoning of them until it ends. */
  hiding: z.looseObject({ margin: amount('The margin of hiding'), until: instant }).optional(),
};
