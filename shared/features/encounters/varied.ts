import type { Charts } from '#shared/rules/chart.ts';
import { withCount } from '#shared/rules/encounter/fairFight.ts';
import type { Placed } from '#shared/rules/encounter/ground.ts';
import { viewFight } from '#shared/rules/encounter/modes.ts';
import type { Encounter } from './commands.ts';
import { placeNewcomers } from './tokens.ts';

/** The encounter as `combatant.setCount` would leave it: on a map, each twin has a place of its own. */
export function variedEncounter(
  encounter: Encounter,
  id: number,
  count: number,
  charts: Charts,
): Encounter {
  const varied = withCount(encounter, id, count);
  if (!varied.map) return varied;
  for (const twin of varied.combatants.slice(encounter.combatants.length))
    delete (twin.own as Placed['own']).spot;
  placeNewcomers(viewFight(varied, charts).ground, varied.map, varied.combatants);
  return varied;
}
