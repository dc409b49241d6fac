import { placeNewcomers, snapToken, tripTo } from '#shared/features/encounters/tokens.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Placed } from '#shared/rules/encounter/ground.ts';
import { viewFight } from '#shared/rules/encounter/modes.ts';
import type { Store } from '#electron/core/file/store.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';
import { play } from './play.ts';
import { readEncounter, requireCombatant } from './read.ts';

/** Both where they stand now, and where they start when the encounter is prepared again. */
function saveStart(
  store: Store,
  id: number,
  number: number,
  spot: Placed['own']['spot'] | null,
): void {
  store.run(
    `UPDATE combatants SET prepared = json_patch(prepared, @patch), live = json_patch(live, @patch)
     WHERE entry_id = @id AND number = @number`,
    { id, number, patch: JSON.stringify({ own: { spot } }) },
  );
}

/** Gives a place on the encounter's map to each who has none. */
export function placeTokens(store: Store, id: number): void {
  const encounter = readEncounter(store, id);
  if (!encounter.map) return;
  const { ground } = viewFight(encounter, loadCharts(store));
  for (const one of placeNewcomers(ground, encounter.map, encounter.combatants))
    saveStart(store, id, one.id, one.own.spot);
}

export function clearTokens(store: Store, id: number): void {
  for (const one of readEncounter(store, id).combatants) saveStart(store, id, one.id, null);
}

export const tokenHandlers: Handlers<'token.'> = {
  'token.move'(context, { id, combatant: number, to, free }) {
    const { store } = context;
    const encounter = readEncounter(store, id);
    const { name, status, map } = encounter;
    const who = requireCombatant(encounter, number);

    if (!map) throw new Refusal(`${name} is not on a map.`);
    if (status === 'over') throw new Refusal(`${name} is over.`);
    const { ground } = viewFight(encounter, loadCharts(store));
    const spot = ground.toSpot(ground.toFeet(snapToken(to, ground.sizeOf(who), map)));
    if (status === 'prepared') saveStart(store, id, number, spot);
    else
      play(context, id, (fight, running) => {
        const walker = requireCombatant(running, number);
        const trip = tripTo(fight, walker, spot, !free);
        if (trip.obstacle) throw new Refusal(trip.obstacle);
        walker.own.spot = spot;
        trip.book?.();
      });
    return done(`Move ${who.name}, in ${name}`);
  },
};
