import { partition, uniq } from 'es-toolkit';
import type { EntryDraft } from '#shared/model/entry.ts';
import { countOf } from '#shared/text/numbers.ts';
import type { WorldEntry, World } from '#shared/rules/world/world.ts';
import { SICARIUS } from '../play/actor.ts';
import type { Crossing } from './places.ts';
import { gapOf } from './route.ts';
import type { Trip } from './way.ts';

export interface Party {
  group?: WorldEntry;
  /** Those who are in the leader's realm, or in none, without the leader. */
  followers: WorldEntry[];
  absent: WorldEntry[];
}

export function partyOf(
  world: World,
  leader: WorldEntry,
  group: WorldEntry | undefined,
  others: WorldEntry[],
): Party {
  const invited = uniq([...(group ? world.members(group.id) : []), ...others]);
  const [followers, absent] = partition(
    invited.filter(({ id }) => id !== leader.id),
    ({ realmId }) => realmId === null || realmId === leader.realmId,
  );
  return { group, followers, absent };
}

/** A realm on the way, so far from both ends that the rest of the journey is what was left of it. */
function waysideRealm({ from, to, route }: Crossing, { taken, level }: Trip): EntryDraft {
  const left = route.steps - taken;
  const behind = taken - Math.abs(level - route.fromChaos);
  const ahead = left - Math.abs(route.toChaos - level);
  const [start, end = start] = [from.details.techLevel, to.details.techLevel];
  const share = behind / Math.max(1, route.steps - gapOf(route));
  const techLevel =
    start === undefined ? end : Math.round(start + ((end ?? start) - start) * share);
  return {
    kind: 'realm',
    name: `${countOf(left, 'step')} short of ${to.name}`.slice(0, 200),
    tags: ['wayside'],
    body: `A journey from [[#${from.id}]] to [[#${to.id}]] was broken off here.`,
    level,
    details: { techLevel },
    sheets: { [SICARIUS]: { appearance: { [from.id]: behind, [to.id]: ahead } } },
  };
}

/** Moves everyone as far as the trip got, and names where that is. */
export function moveParty(
  world: World,
  leader: WorldEntry,
  { group, followers, absent }: Party,
  crossing: Crossing,
  destination: WorldEntry,
  trip: Trip,
): string {
  const ids = [group ?? [], leader, followers].flat().map(({ id }) => id);
  const wayside = trip.taken < crossing.route.steps ? waysideRealm(crossing, trip) : undefined;
  if (wayside) world.create(wayside, ids);
  else for (const id of ids) world.move(id, destination.id);
  // A group takes all its members along, even those who are worlds away.
  for (const { id, placeId } of absent) if (placeId) world.move(id, placeId);
  return wayside?.name ?? destination.name;
}
