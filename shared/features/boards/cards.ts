import type { Card } from './commands.ts';

/** A lower card has room for its entry's name alone. */
const HEIGHT_FOR_NOTES = 160;

export const showsNotes = ({ target, height }: Card<unknown>): boolean =>
  target !== null && height >= HEIGHT_FOR_NOTES;

/** The Markdown that a card shows. An entry's card embeds its notes if it has the room. */
export const shownText = (card: Card): string =>
  showsNotes(card) ? card.text.replace(/^!?/, '!') : card.text;
