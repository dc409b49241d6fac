import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import {
  askChoice,
  askEntries,
  askIf,
  askNumber,
  askOptionalEntry,
} from '#shared/rules/world/questions.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { isCreature, speciesChart } from '../charts/characters.ts';
import { generateNpcs, generatorOptions } from '../generator/generate.ts';
import { Actor, SICARIUS } from '../play/actor.ts';
import { commanding, commandOf, commandTerms, resolveOf } from './command.ts';
import {
  askKnown,
  askLingering,
  hidingOf,
  massOf,
  placeOf,
  planDoor,
  reachFor,
  summonerDeed,
} from './door.ts';
import { MAX_STEPS } from './route.ts';

const namesOf = (beings: { name: string }[]): string =>
  beings.length === 1 ? (beings[0]?.name ?? '') : countOf(beings.length, 'being');

/** One door leads to one realm. */
function firstOf(entries: WorldEntry[], realmOf: (entry: WorldEntry) => unknown): WorldEntry {
  const [first] = entries;
  if (!first) throw new Refusal('Choose who is to cross.');
  const other = entries.find((entry) => realmOf(entry) !== realmOf(first));
  if (other) throw new Refusal(`${first.name} and ${other.name} are not of the same realm.`);
  return first;
}

export const summonBeings = summonerDeed({
  id: 'sicarius.summonBeings',
  title: 'Summon someone',
  about: 'Open a door to particular beings in one realm, and bring them here.',
  questions: {
    beings: askEntries('Who', CHARACTERS),
    known: askKnown,
    ...commanding,
    lingering: askLingering,
  },
  plan(scene, { beings, known, boost, lingering }) {
    const { world } = scene;
    const [actor, first] = [Actor.in(scene), firstOf(beings, ({ realmId }) => realmId)];
    if (beings.includes(actor.entry)) throw new Refusal('A Summoner cannot summon themselves.');
    const [sought, here] = [beings.map((entry) => new Actor(world, entry).alive()), placeOf(actor)];
    const door = {
      ...reachFor(scene, first),
      beingMAS: sought.map(massOf),
      pulses: sought.length + lingering,
      unlocated: known ? undefined : first,
      hiding: Math.max(...sought.map(hidingOf)),
      ...commandTerms(actor, boost, sought.map(resolveOf)),
    };
    return planDoor(actor, door, (dice, bring) => {
      const obeys = commandOf(actor, boost, dice);
      const coming = sought.filter((being) => obeys(being));
      if (coming.length === 0 || !bring(coming.map(massOf))) return `${actor.name} summons in vain`;
      for (const being of sought)
        being.tell(coming.includes(being) ? 'Crosses over.' : 'Will not come.');
      for (const { sheet, entry } of coming) {
        sheet.summonedFrom = entry.realmId ?? undefined;
        world.move(entry.id, here);
      }
      return `${actor.name} summons ${namesOf(coming)}`;
    });
  },
});

export const summonKind = summonerDeed({
  id: 'sicarius.summonKind',
  title: 'Summon beings of a kind',
  about: 'Reach for any members of a species. Those who come are rolled up and join the roster.',
  questions: {
    species: askChoice('Species', ({ world }) => world.charts.rows(speciesChart)),
    count: askNumber('How many', 1, 200),
    from: askOptionalEntry('From a known realm', ['realm']),
    steps: askIf((_, { from }) => !from, askNumber('Steps to the nearest', 1, MAX_STEPS, 10)),
    ...commanding,
    lingering: askLingering,
  },
  plan(scene, { species, count, from, steps = 1, boost, lingering }) {
    const { world } = scene;
    const [actor, here] = [Actor.in(scene), placeOf(Actor.in(scene))];
    // The plan and the deed have to find the same beings, so the seed is the moment and not a die.
    const seed = Math.abs(world.now * 31 + actor.entry.id) % 1e9;
    const [youngest, oldest] = isCreature(species, world.charts) ? [10, 10] : [18, 60];
    const options = { count, seed, species, youngest, oldest, competence: 'Capable' };
    const techLevel = from?.details.techLevel;
    const found = generateNpcs(generatorOptions.parse(options), {
      charts: world.charts,
      realm: { techLevel },
    });
    const masses = (npcs: typeof found): number[] => npcs.map(({ sheet }) => sheet.stats.MAS ?? 0);
    const door = {
      ...(from ? reachFor(scene, from) : { steps, warnings: [] }),
      beingMAS: masses(found),
      pulses: count + lingering,
      ...commandTerms(
        actor,
        boost,
        found.map(({ sheet }) => sheet.stats.RE ?? 0),
      ),
    };
    return planDoor(actor, door, (dice, bring) => {
      const obeys = commandOf(actor, boost, dice);
      const coming = found.filter(({ sheet }) => obeys(sheet.stats.RE ?? 0));
      if (coming.length === 0 || !bring(masses(coming))) return `${actor.name} summons in vain`;
      for (const { name, age, sheet } of coming) {
        world.create({
          kind: 'npc',
          name,
          tags: ['summoned'],
          placeId: here,
          originId: from?.id,
          details: isCreature(species, world.charts) ? {} : { bornAt: world.birthOfAge(age) },
          sheets: { [SICARIUS]: { ...sheet, summonedFrom: from?.id } },
        });
      }
      actor.tell(`Brings ${coming.length} of ${count} across.`);
      return `${actor.name} summons ${namesOf(coming)}`;
    });
  },
});

export const sendBack = summonerDeed({
  id: 'sicarius.sendBack',
  title: 'Send the summoned back',
  about: 'A summoned being can be returned to the realm that it came from, and to no other.',
  questions: { beings: askEntries('Who', CHARACTERS), lingering: askLingering },
  plan(scene, { beings, lingering }) {
    const { world } = scene;
    const actor = Actor.in(scene);
    const homeOf = (entry: WorldEntry): WorldEntry => {
      const home = world.find(new Actor(world, entry).sheet.summonedFrom);
      if (!home) throw new Refusal(`${entry.name} was not summoned from a known realm.`);
      if (entry.realmId !== actor.entry.realmId) throw new Refusal(`${entry.name} is not here.`);
      return home;
    };
    const home = homeOf(firstOf(beings, homeOf));
    const leaving = beings.map((one) => new Actor(world, one));
    const door = {
      ...reachFor(scene, home),
      beingMAS: leaving.map(massOf),
      pulses: beings.length + lingering,
    };
    return planDoor(actor, door, (_, bring) => {
      if (!bring()) return `${actor.name} opens a door in vain`;
      for (const { sheet, entry } of leaving) {
        sheet.summonedFrom = undefined;
        world.move(entry.id, home.id);
      }
      return `${actor.name} sends ${namesOf(beings)} back to ${home.name}`;
    });
  },
});
