import { rekeyed } from '#shared/rules/sheetParts.ts';
import type { NewId } from '#shared/rules/system.ts';
import type { CharacterSheet } from './character.ts';
import type { ItemSheet } from './item.ts';

export function renumberCharacter(sheet: CharacterSheet, newId: NewId): void {
  sheet.summonedFrom &&= newId(sheet.summonedFrom);
  sheet.links &&= rekeyed(sheet.links, newId);
  sheet.spells &&= rekeyed(sheet.spells, newId);
  const spellId = sheet.casting && newId(sheet.casting.spellId);
  sheet.casting &&= spellId ? { ...sheet.casting, spellId } : undefined;
  if (!sheet.routine) return;
  sheet.routine.itemId &&= newId(sheet.routine.itemId);
  sheet.routine.spellId &&= newId(sheet.routine.spellId);
}

export function renumberItem(sheet: ItemSheet, newId: NewId): void {
  sheet.grimoire &&= rekeyed(sheet.grimoire, newId);
  const webs = Object.values(sheet.webs);
  for (const web of webs) {
    web.spellId &&= newId(web.spellId);
    if (web.maker) web.maker.id = newId(web.maker.id) ?? 0;
  }
  for (const making of [sheet.multi?.making, ...webs.map((web) => web.making)]) {
    if (!making) continue;
    making.makerId &&= newId(making.makerId);
    making.sourceId &&= newId(making.sourceId);
  }
}
