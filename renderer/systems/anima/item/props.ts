import type { Entry } from '#shared/model/entry.ts';
import {
  characterSheet,
  type CharacterSheet,
} from '#shared/rules/systems/anima/character/sheet.ts';
import { ANIMA } from '#shared/rules/systems/anima/sheetParts.ts';
import type { ItemSheet } from '#shared/rules/systems/anima/item/sheet.ts';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';
import { useHolder } from '#renderer/ui/sheet/useHolder.ts';

export interface PartProps {
  entry: Entry;
  sheet: SheetEditor<ItemSheet>;
}

/** The sheet of the character who holds the item. */
export function useHolderSheet(item: Entry): CharacterSheet | undefined {
  const holder = useHolder(item);
  return holder && characterSheet.parse(holder.sheets[ANIMA] ?? {});
}
