import { CHARACTERS } from '#shared/model/kinds.ts';
import type { Ref } from '#shared/model/entry.ts';
import type { Scene } from './questions.ts';
import type { WorldEntry, World } from './world.ts';

/** The character who has an item, however deep in their bags. */
export function holderOf({ world, actor: item }: Scene): WorldEntry | undefined {
  const holder = world.find(item.placeId);
  if (holder?.kind === 'item') return holderOf({ world, actor: holder });
  return holder && CHARACTERS.includes(holder.kind) ? holder : undefined;
}

/** The same as `holderOf`, from an item's path. */
export function holderAmong(path: Ref[]): Ref | undefined {
  const holder = path.find(({ kind }) => kind !== 'item');
  return holder && CHARACTERS.includes(holder.kind) ? holder : undefined;
}

/** Every item that someone has, with what is in their bags. */
export function belongings(world: World, holder: WorldEntry): WorldEntry[] {
  return world.contents(holder.id, ['item']).flatMap((item) => [item, ...belongings(world, item)]);
}
