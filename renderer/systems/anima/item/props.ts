import type { Entry } from '#shared/model/entry.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import {
  characterSheet,
  type CharacterSheet,
} from '#shared/rules/systems/anima/character/sheet.ts';
import { ANIMA } from '#shared/rules/systems/anima/sheetParts.ts';
import type { ItemSheet } from '#shared/rules/systems/anima/item/sheet.ts';
import { useRead } from '#renderer/core/reads.ts';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';

export interface PartProps {
  entry: Entry;
  sheet: SheetEditor<ItemSheet>;
}

/** The sheet of the character who holds the item. */
export function useHolder({ id, path: [holder] }: Entry): CharacterSheet | undefined {
  const enabled = holder !== undefined && CHARACTERS.includes(holder.kind);
  const { data } = useRead('entry.get', { id: holder?.id ?? id }, { enabled });
  return enabled && data ? characterSheet.parse(data.sheets[ANIMA] ?? {}) : undefined;
}
