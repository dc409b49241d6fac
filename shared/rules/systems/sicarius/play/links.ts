import { CHARACTERS, type Kind } from '#shared/model/kinds.ts';
import { type Figure, sumOf, type Term } from '#shared/rules/figure.ts';
import {
  askNumber,
  type Earlier,
  type Question,
  type Scene,
} from '#shared/rules/world/questions.ts';
import type { WorldEntry, World } from '#shared/rules/world/world.ts';
import { Actor } from './actor.ts';
import { linkChart } from '../charts/play.ts';

export const LINKED_KINDS: Kind[] = [...CHARACTERS, 'item', 'place', 'realm'];

/** Whether one entry has another, however deep in bags and pockets. */
function holds(world: World, holder: WorldEntry, entry: WorldEntry): boolean {
  if (entry.id === holder.id) return true;
  const container = entry.kind === 'item' && world.find(entry.placeId);
  return !!container && holds(world, holder, container);
}

function placeOf(world: World, entry: WorldEntry | undefined): number | undefined {
  const isPlace = !entry || entry.kind === 'place' || entry.kind === 'realm';
  return isPlace ? entry?.id : placeOf(world, world.find(entry.placeId));
}

export function together(world: World, one: WorldEntry, other: WorldEntry): boolean {
  return placeOf(world, one) === placeOf(world, other);
}

function nearness(world: World, from: WorldEntry, to: WorldEntry): string {
  if (holds(world, from, to)) return 'Held or worn';
  if (together(world, from, to)) return 'In the same place';
  return from.realmId === to.realmId ? 'In the same realm' : 'In another realm';
}

function kinship(world: World, from: WorldEntry, to: WorldEntry): string | undefined {
  const [mine = [], theirs = []] = [from, to].map(({ id }) =>
    world.parents(id).map((one) => one.id),
  );
  if (mine.includes(to.id) || theirs.includes(from.id)) return 'Parent or child';
  return mine.some((id) => theirs.includes(id)) ? 'Brother or sister' : undefined;
}

/** The better of what nearness and kinship give, and the Link that is on the sheet. */
export function linkBetween({ world, entry, sheet }: Actor, to: WorldEntry): Figure {
  const rows = [nearness(world, entry, to), kinship(world, entry, to) ?? []].flat();
  const natural: Term[] = rows.map((row) => world.charts.term(row, linkChart, row));
  const formula = 'Nearness + kinship, or the established Link if that is better; at most 100';
  const usual = sumOf('Link', formula, natural);
  const established = sumOf('Link', formula, { Established: sheet.links?.[to.id] ?? 0 });
  const best = established.value > usual.value ? established : usual;
  return { ...best, value: Math.min(100, best.value), section: '8.0903' };
}

export function establishLink({ sheet }: Actor, to: WorldEntry, link: number): void {
  sheet.links = {
    ...sheet.links,
    [to.id]: Math.min(100, Math.max(link, sheet.links?.[to.id] ?? 0)),
  };
}

/** It starts at the weakest Link to the answer of `target`, or at 100 while there is none. */
export function askLink(
  target: string | ((scene: Scene) => WorldEntry) = 'target',
  from: (scene: Scene, earlier: Earlier) => WorldEntry | undefined = ({ actor }) => actor,
): Question<number> {
  return askNumber('Link', 0, 100, (scene, earlier) => {
    const linker = from(scene, earlier);
    const targets =
      typeof target === 'string'
        ? ([earlier[target] ?? []].flat() as WorldEntry[])
        : [target(scene)];
    if (!linker) return 100;
    const actor = new Actor(scene.world, linker);
    return Math.min(100, ...targets.map((to) => linkBetween(actor, to).value));
  });
}
