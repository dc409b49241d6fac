import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { figure } from '#shared/rules/figure.ts';
import { appendRow, inOrder } from '#shared/rules/rows.ts';
import { deedsOf, defineDeed } from '#shared/rules/world/deed.ts';
import {
  askChoice,
  askEntries,
  askNumber,
  askOptionalEntry,
  type Scene,
} from '#shared/rules/world/questions.ts';
import type { WorldEntry, World } from '#shared/rules/world/world.ts';
import { askResult, beyondCommand } from './cast.ts';
import { refuseIfFrozen } from './harm.ts';
import { MAX_COUNT } from './scale.ts';
import { ENERGY, group, type RealmSheet, realmSheet, secondsIn, sorcererOf } from './sheets.ts';
import { portal } from './spell.ts';

interface RealmWithSheet {
  id: number;
  name: string;
  sheet: RealmSheet | undefined;
}

type Doorway = RealmSheet['portals'][string] & {
  /** The id of the realm that stores it and of its row there. */
  key: string;
  beyond: RealmWithSheet;
};

/** The open portals of a realm, whichever side they were opened from. */
export function doorwaysOf(hereId: number, realms: RealmWithSheet[], now: number): Doorway[] {
  return realms.flatMap(({ id: fromId, sheet }) =>
    inOrder(sheet?.portals ?? {}).flatMap(([rowId, row]) => {
      if (row.until <= now || (fromId !== hereId && row.toId !== hereId)) return [];
      const beyond = realms.find(({ id }) => id === (fromId === hereId ? row.toId : fromId));
      return beyond ? { ...row, key: `${fromId} ${rowId}`, beyond } : [];
    }),
  );
}

const sheetOf = (world: World, id: number): RealmSheet => world.sheet(id, ENERGY, realmSheet);

function doorways({ world, actor }: Scene): Doorway[] {
  const realms = world.all('realm').map((realm) => ({ ...realm, sheet: sheetOf(world, realm.id) }));
  return doorwaysOf(actor.id, realms, world.now);
}

function distanceSet({ world, actor }: Scene, to: WorldEntry | undefined): number | undefined {
  if (!to || !actor.realmId) return undefined;
  return (
    sheetOf(world, actor.realmId).distances[to.id] ?? sheetOf(world, to.id).distances[actor.realmId]
  );
}

const open = defineDeed({
  id: 'energy.openPortal',
  title: 'Open a portal',
  group,
  about: 'With no realm chosen, it leads to another spot in this one.',
  subject: 'character',
  questions: {
    to: askOptionalEntry('To the realm', ['realm']),
    distance: askNumber(
      'Distance in spaces',
      0,
      1_000_000,
      (scene, { to }) => distanceSet(scene, to as WorldEntry | undefined) ?? 0,
    ),
    spaces: askNumber('Size in spaces', 1, MAX_COUNT),
    rounds: askNumber('Rounds', 1, MAX_COUNT),
    result: askResult,
  },
  plan(scene, { to, spaces, rounds, distance, result }) {
    const { world, actor } = scene;
    refuseIfFrozen(scene);
    const beyond = to?.id === actor.realmId ? undefined : to;
    if (beyond && !actor.realmId)
      throw new Refusal(`${actor.name} stands in no realm, so the portal has nowhere to start.`);
    const { energy, challenge } = portal.run({ spaces, rounds, distance });
    const warnings = beyondCommand(scene, energy.value);
    if (beyond && distance === 0 && distanceSet(scene, beyond) === undefined)
      warnings.push(`You have not chosen how far away ${beyond.name} lies.`);
    return {
      figures: [energy, challenge],
      warnings,
      perform() {
        const where = beyond ? ` to ${beyond.name}` : '';
        if (result < challenge.value) {
          world.tell({ text: 'No portal opens.', about: actor.id, figure: challenge });
          return `${actor.name} fails to open a portal${where}`;
        }
        const sorcerer = sorcererOf(world, actor);
        const until = world.now + secondsIn(rounds, world.charts);
        if (beyond && actor.realmId) {
          const row = { toId: beyond.id, spaces, defiance: sorcerer.defiance, until };
          appendRow(sheetOf(world, actor.realmId).portals, row);
        } else appendRow(sorcerer.running, { name: 'Portal', until });
        const text = `A portal${where} stands open for ${countOf(rounds, 'round')}.`;
        world.tell({ text, about: actor.id, figure: energy });
        return `${actor.name} opens a portal${where}`;
      },
    };
  },
});

const portalDeed = deedsOf('realm', group, { offered: (scene) => doorways(scene).length > 0 });

const askPortal = askChoice('Portal', (scene) =>
  doorways(scene).map(({ key, beyond }) => ({ value: key, label: `To ${beyond.name}` })),
);

const doorwayAt = (scene: Scene, key: string): Doorway =>
  doorways(scene).find((doorway) => doorway.key === key) as Doorway;

const goThrough = portalDeed({
  id: 'energy.goThrough',
  title: 'Go through a portal',
  about: 'Moves the travellers to the realm beyond, with all that they hold.',
  questions: { portal: askPortal, travellers: askEntries('Travellers', ['npc', 'pc', 'group']) },
  plan(scene, { portal: key, travellers }) {
    const { world } = scene;
    const { beyond } = doorwayAt(scene, key);
    if (!travellers[0]) throw new Refusal('Choose who goes through.');
    const who =
      travellers.length > 1 ? countOf(travellers.length, 'traveller') : travellers[0].name;
    return {
      figures: [],
      perform() {
        for (const { id, name } of travellers) {
          world.move(id, beyond.id);
          world.tell({ text: `${name} arrives in ${beyond.name}.`, about: id });
        }
        return `Send ${who} through the portal to ${beyond.name}`;
      },
    };
  },
});

const close = portalDeed({
  id: 'energy.closePortal',
  title: 'Close a portal',
  about: 'A sorcerer on either side rolls Intuition against the Defiance of its maker.',
  questions: { portal: askPortal, result: askResult },
  plan(scene, { portal: key, result }) {
    const { defiance, beyond } = doorwayAt(scene, key);
    return {
      figures: [
        figure('Result needed', defiance, 'The Defiance of its maker', { Defiance: defiance }),
      ],
      perform() {
        const [fromId, rowId = ''] = key.split(' ');
        const closes = result >= defiance;
        if (closes) delete sheetOf(scene.world, Number(fromId)).portals[rowId];
        scene.world.tell(closes ? 'The portal closes.' : 'The portal stays open.');
        return `${closes ? 'Close' : 'Fail to close'} the portal to ${beyond.name}`;
      },
    };
  },
});

export const portalDeeds = [open, goThrough, close];
