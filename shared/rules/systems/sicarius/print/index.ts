import type { Print } from '#shared/rules/print.ts';
import type { CharacterSheet } from '../sheets/character.ts';
import type { ItemSheet } from '../sheets/item.ts';
import type { Design } from '../sheets/spell.ts';
import { characterBlocks } from './character.ts';
import { itemBlocks } from './item.ts';
import { spellBlocks } from './spell.ts';

export const characterPrint: Print<CharacterSheet> = { blocks: characterBlocks };
export const itemPrint: Print<ItemSheet> = { blocks: itemBlocks };
export const spellPrint: Print<Design> = { blocks: spellBlocks };
