import type { Details, EntryDraft } from '#shared/model/entry.ts';
import { Refusal } from '#shared/refusal.ts';
import { birthForAge } from '#shared/rules/calendar/date.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { allSystems } from '#shared/rules/loadedSystems.ts';
import { holdsIn } from '#shared/rules/system.ts';
import { holdersOf, realmAmong, requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import { LOOKS, MANNERS, WANTS } from './traits.ts';

/** Where most player characters are. */
export function partyPlace(store: Store): number | undefined {
  return store.value(
    `SELECT p.id FROM entries e CROSS JOIN entries p ON p.id = e.place_id
     WHERE e.kind = 'pc' AND e.trashed_at IS NULL AND p.trashed_at IS NULL
     GROUP BY p.id ORDER BY count(*) DESC, p.id LIMIT 1`,
  );
}

/** A local, with enough about them to be played at once. */
export function improviseNpc(store: Store, seed: number): EntryDraft {
  const placeId = partyPlace(store);
  const place = placeId === undefined ? undefined : requireRow(store, placeId);
  const realm = place && realmAmong([place, ...holdersOf(store, place)]);
  const details: Details = JSON.parse(realm?.details ?? '{}');
  const inForce = systemsOn(store).find((on) => on.improvise && holdsIn(details, on.id));
  // A system that is not in force still lends a name and an age, though no sheet.
  const system = inForce ?? allSystems().find((other) => other.improvise);
  if (!system?.improvise) throw new Refusal('No rule system can make up a character.');
  const { name, age, sheet } = system.improvise(seed, details, loadCharts(store));

  const dice = new Dice(seed);
  const birth = (years: number): number =>
    birthForAge(years, campaignNow(store), campaignCalendar(store));
  return {
    kind: 'npc',
    name,
    placeId,
    originId: realm?.id,
    tags: ['improvised'],
    details: { bornAt: dice.between(birth(age + 1) + 1, birth(age)) },
    fields: [
      { name: 'Look', value: dice.pick(LOOKS), visibility: 'players' },
      { name: 'Manner', value: dice.pick(MANNERS) },
      { name: 'Wants', value: dice.pick(WANTS) },
    ],
    sheets: inForce ? { [inForce.id]: sheet } : {},
  };
}
