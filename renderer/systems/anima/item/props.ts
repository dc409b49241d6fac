import type { Entry } from '../../../../shared/model/entry.ts';
import { CHARACTERS } from '../../../../shared/model/kinds.ts';
import {
  characterSheet,
  type CharacterSheet,
} from '../../../../shared/rules/anima/character/sheet.ts';
import { ANIMA } from '../../../../shared/rules/anima/describing.ts';
import type { ItemSheet } from '../../../../shared/rules/anima/item/sheet.ts';
import { useRead } from '../../../core/reads.ts';
import type { SheetEditor } from '../../view.ts';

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
