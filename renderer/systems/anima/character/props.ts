import type { CharacterSheet } from '#shared/rules/systems/anima/character/sheet.ts';
import type { Charts } from '#shared/rules/chart.ts';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';

export interface SheetProps {
  id: number;
  sheet: SheetEditor<CharacterSheet>;
  charts: Charts;
}
