import { z } from 'zod';
import { text, wholeNumber } from '#shared/values.ts';
import { SIDES } from './geometry.ts';

export const MAX_CARDS = 5000;
export const MAX_ARROWS = 10_000;
const MAX_COORDINATE = 10_000_000;

/** JSON Canvas's types. A file card's text is one link to an entry, or one picture. */
export const cardType = z.enum(['text', 'file', 'link', 'group']);
export type CardType = z.infer<typeof cardType>;

export const cardText = text('The text of a card', 100_000);
export const arrowLabel = text('The label of an arrow', 2000);
export const side = z.enum(SIDES);

/** "1" to "6" are the colours on offer. */
export const color = z
  .string()
  .regex(/^(?:[1-6]|#(?:[\da-f]{3}){1,2})$/i, 'A colour must be 1 to 6, or a code like #ff8800.');

const position = wholeNumber('A position', -MAX_COORDINATE, MAX_COORDINATE);
const size = wholeNumber('A size', 1, MAX_COORDINATE);
export const box = { x: position, y: position, width: size, height: size };
