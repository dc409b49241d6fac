import { z } from 'zod';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { orRefusal, Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { rowId } from '#shared/values.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { defineDeed } from '#shared/rules/world/deed.ts';
import type { Inquiry } from '#shared/rules/world/inquiry.ts';
import {
  askChoice,
  askEntries,
  askEntry,
  askFlag,
  askIf,
  askNumber,
  askOptionalEntry,
  type Scene,
} from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import type { Choice } from '#shared/rules/form/field.ts';
import { CT } from '../charts/play.ts';
import { Actor } from '../play/actor.ts';
import { SOURCE_KINDS, sourceOf } from '../play/powSources.ts';
import { mishapChart } from '../charts/travel.ts';
import { MEANS, waysOpenTo } from './means.ts';
import { moveParty, partyOf } from './party.ts';
import { type Crossing, crossingOf, GROUP, siteOf } from './places.ts';
import type { Forecast, Trip } from './way.ts';

/** At 0 a traveller would fall unconscious. */
const LEAST_KEPT = 1;

const HALTS = {
  pow: 'Has no more POW to spend.',
  tries: 'Gives up, after try upon try.',
  trail: 'Has lost the trail for good.',
};

function crossingTo({ world, actor }: Scene, destination: WorldEntry): Crossing {
  const [from, to] = [siteOf(world, actor), siteOf(world, destination)];
  if (from.id === to.id) throw new Refusal(`${actor.name} is already in ${to.name}.`);
  return crossingOf(from, to);
}

function sourceUnderfoot({ world, actor }: Scene): WorldEntry | undefined {
  const place = world.find(actor.placeId);
  return sourceOf(world, place) && place;
}

function groupsOf({ world, actor }: Scene): WorldEntry[] {
  return world.memberships(actor.id).filter(({ kind }) => kind === 'group');
}

/** The traveller's own groups come first; a hired guide can lead any that is in the realm. */
function groupOptions(scene: Scene): Choice[] {
  const own = groupsOf(scene);
  const near = scene.world
    .all('group')
    .filter((group) => group.realmId === scene.actor.realmId && !own.includes(group));
  const toOption = ({ id, name }: WorldEntry): Choice => ({ value: String(id), label: name });
  return [...own.map(toOption), { value: '', label: 'None' }, ...near.map(toOption)];
}

function report(actor: Actor, trip: Trip, { steps }: Crossing, dice: Roller): void {
  const { charts } = actor.world;
  const tries = countOf(trip.tries, 'try', 'tries');
  actor.tell(`Covers ${trip.taken} of ${countOf(steps.value, 'step')} in ${tries}.`, steps);
  if (trip.halt) actor.tell(HALTS[trip.halt]);
  for (const taken of trip.mishaps) {
    const row = charts.band(mishapChart, 'Up to', dice.roll('Mishap', 100));
    const text = charts.text(mishapChart, row, 'What happens');
    actor.askRuling(`A mishap after ${countOf(taken, 'step')} (${row}). ${text}`);
  }
}

export const journey = defineDeed({
  id: 'sicarius.journey',
  title: 'Cross to another realm',
  group: GROUP,
  about: 'Lead the way there. A journey that is broken off ends in a new realm along the route.',
  subject: 'character',
  crossesRealms: true,
  offered: (scene) => waysOpenTo(Actor.in(scene)).length > 0,
  questions: {
    to: askEntry('Destination', ['realm', 'place']),
    way: askChoice('Way', (scene) => waysOpenTo(Actor.in(scene))),
    group: askChoice('Group that comes along', groupOptions),
    others: askEntries('Others who come along', CHARACTERS),
    keep: askNumber('POW to keep back', LEAST_KEPT, 1_000_000),
    source: askIf(
      (_, { way }) => way === 'Gateway',
      askOptionalEntry('Draw POW from', SOURCE_KINDS, sourceUnderfoot),
    ),
    pressOn: askIf(
      (_, { way }) => way === 'Breach' || way === 'Anark',
      askFlag('Note mishaps and press on'),
    ),
  },
  plan(scene, { to, way, group, others, keep, source, pressOn = false }) {
    const { world } = scene;
    const [actor, crossing] = [Actor.in(scene), crossingTo(scene, to)];
    const party = partyOf(world, actor.entry, world.find(Number(group)), others);
    const means = MEANS[way](actor, {
      route: crossing.route,
      keep,
      source,
      followers: party.followers,
    });
    const absent = party.absent
      .map(({ name }) => name)
      .slice(0, 10)
      .join(', ');
    return {
      figures: [crossing.steps, ...Object.values(means.forecast)],
      warnings: [
        ...crossing.warnings,
        ...means.warnings,
        ...(absent ? [`Not in ${crossing.from.name}, and so left behind: ${absent}.`] : []),
      ],
      perform(dice) {
        const trip = means.go(dice, pressOn);
        if (trip) report(actor, trip, crossing, dice);
        world.pass(Math.round((trip?.turns ?? 0) * CT));
        if (!trip?.taken) return `${actor.name} fails to leave ${crossing.from.name}`;
        const reached = moveParty(world, actor.entry, party, crossing, to, trip);
        const company = party.group?.name ?? countOf(party.followers.length, 'other');
        const who = party.followers.length > 0 ? `${actor.name}, with ${company},` : actor.name;
        return `${who} ${trip.taken < crossing.steps.value ? 'is halted' : 'crosses to'} ${reached}`;
      },
    };
  },
});

const COMPARED = ['Shift', 'Breach', 'Anark', 'Gateway'] as const;

export interface Comparison {
  steps: Figure;
  pow: number;
  warnings: string[];
  ways: { way: (typeof COMPARED)[number]; forecast?: Forecast; notes: string[] }[];
}

export const comparison: Inquiry<{ toId: number }, Comparison> = {
  id: 'sicarius.ways',
  input: z.strictObject({ toId: rowId }),
  answer(scene, { toId }) {
    const actor = Actor.in(scene);
    const { steps, route, warnings } = crossingTo(scene, scene.world.get(toId));
    const { followers } = partyOf(scene.world, actor.entry, groupsOf(scene)[0], []);
    const ways = COMPARED.map((way) => {
      const means = orRefusal(() =>
        MEANS[way](actor, { route, keep: LEAST_KEPT, source: sourceUnderfoot(scene), followers }),
      );
      if (means instanceof Refusal) return { way, notes: [means.message] };
      return { way, forecast: means.forecast, notes: means.warnings };
    });
    return { steps, pow: actor.pow, warnings, ways };
  },
};
