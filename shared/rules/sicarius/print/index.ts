import type { Print } from '../../print.ts';
import type { CharacterSheet } from '../character/sheet.ts';
import type { ItemSheet } from '../item/sheet.ts';
import { characterBlocks } from './character.ts';
import { itemBlocks } from './item.ts';

export const characterPrint: Print<CharacterSheet> = { blocks: characterBlocks };
export const itemPrint: Print<ItemSheet> = { blocks: itemBlocks };
