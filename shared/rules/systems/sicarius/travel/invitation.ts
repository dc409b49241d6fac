import { uniq } from 'es-toolkit';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { askEntries, askOther } from '#shared/rules/world/questions.ts';
import { Actor } from '../play/actor.ts';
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

export const pulledAcross = summonerDeed({
  id: 'sicarius.pulledAcross',
  title: 'Be pulled across',
  about:
    'Open a door to a willing being, who draws the Summoner and any guests through. The Summoner pays.',
  questions: {
    host: askOther('Who pulls'),
    known: askKnown,
    guests: askEntries('Guests', CHARACTERS),
    lingering: askLingering,
  },
  plan(scene, { known, guests, lingering, ...given }) {
    const { world } = scene;
    const [actor, host] = [Actor.in(scene), new Actor(world, given.host).ready()];
    const away = guests.find(({ realmId }) => realmId !== actor.entry.realmId);
    if (away) throw new Refusal(`${away.name} is not here.`);
    const [party, there] = [uniq([actor.entry, ...guests]), placeOf(host)];
    const door = {
      ...reachFor(scene, host.entry),
      beingMAS: party.map((entry) => massOf(new Actor(world, entry))),
      pulses: party.length + lingering,
      unlocated: known ? undefined : host.entry,
      hiding: hidingOf(host),
    };
    return planDoor(actor, door, (_, bring) => {
      if (!bring()) return `${actor.name} opens a door in vain`;
      for (const { id } of party) {
        world.move(id, there);
        world.tell({ about: id, text: `Crosses over to ${world.get(there).name}.` });
      }
      return `${host.name} pulls ${actor.name} across`;
    });
  },
});
