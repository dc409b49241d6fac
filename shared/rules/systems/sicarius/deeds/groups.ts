// The headings that the deeds are listed under.
import { deedsOf } from '#shared/rules/world/deed.ts';

export const rollDeed = deedsOf('character', 'Rolls');
export const bodyDeed = deedsOf('character', 'Body');
export const ordealDeed = deedsOf('character', 'Ordeals');
export const spellDeed = deedsOf('character', 'Spells');
export const occultDeed = deedsOf('character', 'Occult skills');
export const senseDeed = deedsOf('character', 'Occult senses');
export const runeDeed = deedsOf('character', 'Runes');
export const circleDeed = deedsOf('place', 'Runes');
export const webDeed = deedsOf('item', 'Use');
export const makingDeed = deedsOf('item', 'Making');
