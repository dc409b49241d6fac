import type { Details, EntryDraft } from '#shared/model/entry.ts';
import { Refusal } from '#shared/refusal.ts';
import { birthForAge } from '#shared/rules/calendar/date.ts';
import type { Dice } from '#shared/rules/dice/random.ts';
import type { Generator, Person, Setting } from '#shared/rules/generator.ts';
import { allSystems } from '#shared/rules/loadedSystems.ts';
import { holdsIn, type RuleSystem } from '#shared/rules/system.ts';
import { createEntry } from '#electron/core/entries/create.ts';
import { holdersOf, realmAmong, requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { levelToday } from '#electron/core/settings/ledger.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import { Spellbook } from './spellbook.ts';
import { LOOKS, MANNERS } from './traits.ts';

/** Makes up the people of one place. */
export class Locals {
  readonly system: RuleSystem;
  readonly generator: Generator;
  readonly setting: Setting;
  readonly spellbook: Spellbook;
  /** A system that is not in force still lends names and ages, though no sheets. */
  readonly inForce: boolean;
  readonly #store: Store;
  readonly #home: Pick<EntryDraft, 'placeId' | 'originId'>;

  /** Unless a system is named, it takes one that holds there. */
  constructor(store: Store, placeId?: number | null, systemId?: string) {
    const place = placeId ? requireRow(store, placeId) : undefined;
    const realm = place && realmAmong([place, ...holdersOf(store, place)]);
    const details: Details = JSON.parse(realm?.details ?? '{}');
    const inForce = systemsOn(store).find(
      ({ id, generator }) => generator && (systemId ? id === systemId : holdsIn(details, id)),
    );
    if (systemId !== undefined && !inForce)
      throw new Refusal(`No rule system named "${systemId}" is on and makes up characters.`);
    const system = inForce ?? allSystems().find(({ generator }) => generator);
    if (!system?.generator) throw new Refusal('No rule system can make up a character.');

    this.#store = store;
    this.#home = { placeId, originId: realm?.id };
    this.system = system;
    this.generator = system.generator;
    this.inForce = inForce !== undefined;
    this.spellbook = new Spellbook(store, system.id, system.generator);
    this.setting = {
      charts: loadCharts(store),
      realm: details,
      level: realm ? levelToday(store, realm.id) : null,
      spellbook: this.spellbook.sheets(),
    };
  }

  /** Adds them, with enough about them to be played at once. */
  add(dice: Dice, person: Person, wants: string, tags?: string[]): number {
    const store = this.#store;
    const birth = (years: number): number =>
      birthForAge(years, campaignNow(store), campaignCalendar(store));
    return createEntry(store, {
      kind: 'npc',
      name: person.name,
      ...this.#home,
      tags,
      details: { bornAt: dice.between(birth(person.age + 1) + 1, birth(person.age)) },
      fields: [
        { name: 'Look', value: dice.pick(LOOKS), visibility: 'players' },
        { name: 'Manner', value: dice.pick(MANNERS) },
        { name: 'Wants', value: wants },
      ],
      sheets: this.inForce ? { [this.system.id]: this.spellbook.teach(person) } : {},
    });
  }
}
