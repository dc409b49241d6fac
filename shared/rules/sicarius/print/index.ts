import type { Print } from '../../print.ts';
import type { CharacterSheet } from '../character/sheet.ts';
import type { ItemSheet } from '../item/sheet.ts';

export const characterPrint: Print<CharacterSheet> | undefined = undefined;
export const itemPrint: Print<ItemSheet> | undefined = undefined;
