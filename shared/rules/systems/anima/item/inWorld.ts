// The working copies of sheets, for deeds and the audit.
import type { WorldEntry, World } from '#shared/rules/world/world.ts';
import { characterSheet, type CharacterSheet } from '../character/sheet.ts';
import { ANIMA } from '../sheetParts.ts';
import { itemSheet, type ItemSheet } from './sheet.ts';

export const characterOf = (world: World, { id }: WorldEntry): CharacterSheet =>
  world.sheet(id, ANIMA, characterSheet);
export const itemOf = (world: World, { id }: WorldEntry): ItemSheet =>
  world.sheet(id, ANIMA, itemSheet);
