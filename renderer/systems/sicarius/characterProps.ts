import type { Charts } from '#shared/rules/chart.ts';
import type { Figure } from '#shared/rules/figure.ts';
import type { Character } from '#shared/rules/systems/sicarius/character/character.ts';
import type { CharacterSheet } from '#shared/rules/systems/sicarius/sheets/character.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';

export interface SheetProps {
  /** The entry that the sheet is on. */
  id: number;
  sheet: SheetEditor<CharacterSheet>;
  character: Character;
  charts: Charts;
  /** A figure of the sheet with its override, ready for `FigureValue`. */
  derived(key: string): { figure: Figure | undefined; override: Binding<number | undefined> };
}
