import { CHARACTERS } from '../../model/kinds.ts';
import type { Scene } from './questions.ts';
import type { Thing, World } from './world.ts';

/** The character who has an item, however deep in their bags. */
export function holderOf({ world, actor: item }: Scene): Thing | undefined {
  const holder = world.find(item.placeId);
  if (holder?.kind === 'item') return holderOf({ world, actor: holder });
  return holder && CHARACTERS.includes(holder.kind) ? holder : undefined;
}

/** Every item that someone has, with what is in their bags. */
export function belongings(world: World, holder: Thing): Thing[] {
  return world.contents(holder.id, ['item']).flatMap((item) => [item, ...belongings(world, item)]);
}
