import type { Spot } from '#shared/features/maps/model.ts';
import { type Combatant, combatantIn } from '#shared/rules/encounter/mode.ts';
import { viewFight } from '#shared/rules/encounter/modes.ts';
import type { Sign } from '#shared/rules/encounter/signs.ts';
import type { Store } from '#electron/core/file/store.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';
import { readEncounter } from './read.ts';

export interface TurnOrder {
  when: string;
  over: boolean;
  mapId?: number;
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
    signs: Sign[];
    concealed: boolean;
    /** On its map. The size is a share of the map's width. */
    token?: Spot & { size: number };
  }[];
}

/** As the game master knows it. Null before the start. */
export function turnOrder(store: Store, id: number): TurnOrder | null {
  const encounter = readEncounter(store, id);
  if (encounter.status === 'prepared') return null;
  const fight = viewFight(encounter, loadCharts(store));
  const [{ map }, { ground }] = [encounter, fight];
  const over = encounter.status === 'over';
  return {
    when: fight.when(),
    over,
    mapId: map?.id,
    fighters: fight.order().map((number) => {
      const combatant = combatantIn(encounter.combatants, number);
      const { source, name, side, role, concealed } = combatant;
      const { fate, signs = [] } = fight.standing(number);
      return {
        entryId: source?.id ?? null,
        number,
        name,
        side,
        role,
        acting: !over && fight.acting() === number,
        out: fate !== 'up',
        signs: fate === 'up' ? signs : [],
        concealed,
        token: map && {
          ...ground.toSpot(ground.placeOf(combatant)),
          size: ground.sizeOf(combatant) / map.width,
        },
      };
    }),
  };
}
