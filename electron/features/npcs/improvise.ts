import type { Named } from '#shared/model/entry.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import type { Store } from '#electron/core/file/store.ts';
import { Locals } from './locals.ts';
import { WANTS } from './traits.ts';

/** Adds a local of the place. */
export function improviseNpc(store: Store, seed: number, placeId?: number): Named {
  const [locals, dice] = [new Locals(store, placeId), new Dice(seed)];
  const person = locals.generator.person(seed, locals.setting);
  return { id: locals.add(dice, person, dice.pick(WANTS), ['improvised']), name: person.name };
}
