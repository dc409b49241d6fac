import { type Combatant, combatantIn } from '#shared/rules/encounter/mode.ts';
import { viewFight } from '#shared/rules/encounter/modes.ts';
import type { Store } from '#electron/core/file/store.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';
import { readEncounter } from './read.ts';

export interface TurnOrder {
  when: string;
  over: boolean;
  fighters: {
    /** The character, or the template of a copy. */
    entryId: number | null;
    /** Rises in the order in which they were added. */
    number: number;
    name: string;
    side: string;
    role: Combatant['role'];
    acting: boolean;
    out: boolean;
    concealed: boolean;
  }[];
}

/** As the game master knows it. Null before the start. */
export function turnOrder(store: Store, id: number): TurnOrder | null {
  const encounter = readEncounter(store, id);
  if (encounter.status === 'prepared') return null;
  const fight = viewFight(encounter, loadCharts(store));
  const over = encounter.status === 'over';
  return {
    when: fight.when(),
    over,
    fighters: fight.order().map((number) => {
      const { source, name, side, role, concealed } = combatantIn(encounter.combatants, number);
      return {
        entryId: source?.id ?? null,
        number,
        name,
        side,
        role,
        acting: !over && fight.acting() === number,
        out: fight.standing(number).fate !== 'up',
        concealed,
      };
    }),
  };
}
