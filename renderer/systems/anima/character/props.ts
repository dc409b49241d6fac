import type { CharacterSheet } from '../../../../shared/rules/anima/character/sheet.ts';
import type { Charts } from '../../../../shared/rules/chart.ts';
import type { SheetEditor } from '../../view.ts';

export interface SheetProps {
  id: number;
  sheet: SheetEditor<CharacterSheet>;
  charts: Charts;
}
