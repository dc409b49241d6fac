import { Refusal } from '#shared/refusal.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { holderOf } from '#shared/rules/world/holding.ts';
import {
  askEntry,
  askFlag,
  askIf,
  askNumber,
  askOptionalEntry,
  askText,
} from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { Actor } from '../play/actor.ts';
import { askKnown, askLingering, planDoor, reachFor, SUMMONING, summonerDeed } from './door.ts';
import { MAX_STEPS } from './route.ts';

const askMass = askNumber('Its MAS', 0, 1_000_000, 5);

const willOf = (side: Actor): Figure => side.statChance(`SP of ${side.name}`, 'SP');

/** SP against SP, while the door is held open. A tie leaves the thing where it is. */
function winsTug(actor: Actor, holder: Actor, dice: Roller): boolean {
  const pulses = dice.roll('CP of the struggle', 10, 3);
  actor.world.pass(pulses);
  actor.spend(pulses + dice.roll('POW for the struggle', 10, 2), SUMMONING);
  holder.spend(dice.roll(`POW for ${holder.name}`, 10, 2));
  const pull = actor.roll(dice, willOf(actor));
  const grip = holder.roll(dice, willOf(holder));
  holder.tell(pull > grip ? `Loses hold of it, by ${pull - grip}.` : 'Keeps hold of it.');
  return pull > grip;
}

export const summonObject = summonerDeed({
  id: 'sicarius.summonThing',
  title: 'Summon a thing',
  about: 'Fetch a particular item from another realm, or any thing of a description.',
  questions: {
    item: askOptionalEntry('A particular item', ['item']),
    name: askIf((_, { item }) => !item, askText('Or any such thing as', 'A sword')),
    steps: askIf((_, { item }) => !item, askNumber('Steps to the nearest', 1, MAX_STEPS)),
    known: askIf((_, { item }) => !!item, askKnown),
    contested: askIf(
      ({ world }, { item }) => {
        const holder = item ? holderOf({ world, actor: item as WorldEntry }) : undefined;
        return !!holder && new Actor(world, holder).state === 'conscious';
      },
      askFlag('Its holder will not let go', true),
    ),
    mass: askMass,
    lingering: askLingering,
  },
  plan(scene, { item, name, steps = 1, known, contested, mass, lingering }) {
    const { world } = scene;
    const [actor, holder] = [Actor.in(scene), item && holderOf({ world, actor: item })];
    const called = item?.name ?? name;
    if (!called) throw new Refusal('Say what is to be summoned.');
    if (holder === actor.entry) throw new Refusal(`${actor.name} has ${called} already.`);
    const rival = contested && holder ? new Actor(world, holder) : undefined;
    const door = {
      figures: rival && [willOf(actor), willOf(rival)],
      ...(item ? reachFor(scene, item) : { steps, warnings: [] }),
      thingMAS: [mass],
      pulses: 1 + lingering,
      unlocated: known ? undefined : item,
    };
    return planDoor(actor, door, (dice, bring) => {
      const freed = !rival || winsTug(actor, rival, dice);
      if (!freed || !bring()) return `${actor.name} reaches for ${called} in vain`;
      if (item) world.move(item.id, actor.entry.id);
      else
        world.create({ kind: 'item', name: called, tags: ['summoned'], placeId: actor.entry.id });
      return `${actor.name} summons ${called}`;
    });
  },
});

export const spiritAway = summonerDeed({
  id: 'sicarius.spiritAway',
  title: 'Spirit a thing away',
  about: 'Open a door to any realm, and force a thing through it.',
  questions: {
    item: askEntry('Item', ['item']),
    to: askEntry('Destination', ['realm', 'place']),
    mass: askMass,
  },
  plan(scene, { item, to, mass }) {
    const actor = Actor.in(scene);
    if (item.realmId !== actor.entry.realmId) throw new Refusal(`${item.name} is not here.`);
    return planDoor(actor, { ...reachFor(scene, to), thingMAS: [mass], pulses: 1 }, (_, bring) => {
      if (!bring()) return `${actor.name} opens a door in vain`;
      scene.world.move(item.id, to.id);
      return `${actor.name} sends ${item.name} to ${to.name}`;
    });
  },
});
