import type { Details, EntryDraft } from '../../../shared/model/entry.ts';
import { birthForAge } from '../../../shared/rules/calendar/date.ts';
import { Dice } from '../../../shared/rules/dice/random.ts';
import {
  generateNpcs,
  generatorOptions,
  type Npc,
} from '../../../shared/rules/sicarius/generator/generate.ts';
import { holdersOf, realmAmong, requireRow } from '../entries/read.ts';
import type { Store } from '../file/store.ts';
import { loadCharts } from '../settings/charts.ts';
import { campaignNow } from '../settings/clock.ts';
import { systemsOn } from '../systems/on.ts';
import { campaignCalendar } from '../time/calendars.ts';
import { LOOKS, MANNERS, WANTS } from './traits.ts';

/** Where most player characters are. */
export function partyPlace(store: Store): number | undefined {
  return store.value(
    `SELECT p.id FROM entries e CROSS JOIN entries p ON p.id = e.place_id
     WHERE e.kind = 'pc' AND e.trashed_at IS NULL AND p.trashed_at IS NULL
     GROUP BY p.id ORDER BY count(*) DESC, p.id LIMIT 1`,
  );
}

/** A local, with enough about them to be played at once. Only Sicarius has a generator of sheets. */
export function improviseNpc(store: Store, seed: number): EntryDraft {
  const placeId = partyPlace(store);
  const place = placeId === undefined ? undefined : requireRow(store, placeId);
  const realm = place && realmAmong([place, ...holdersOf(store, place)]);
  const { techLevel }: Details = JSON.parse(realm?.details ?? '{}');
  const options = { count: 1, seed, youngest: 18, oldest: 70, competence: 'Capable', techLevel };
  const [{ name, age, sheet }] = generateNpcs(
    generatorOptions.parse(options),
    loadCharts(store),
  ) as [Npc];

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
    sheets: systemsOn(store).some(({ id }) => id === 'sicarius') ? { sicarius: sheet } : {},
  };
}
