// How a move is aimed on a map, and how the game master overrules what the map says.
import { xor } from 'es-toolkit';
import { z } from 'zod';
import type { Place } from '#shared/model/plane.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Answers } from '../form/answers.ts';
import type { Field } from '../form/field.ts';
import { type Area, isThrown, type Patch } from './areas.ts';
import type { Ground, Placed } from './ground.ts';

/** Where a move lands, as its form is filled in. */
export interface Aim<One extends Placed = Placed> {
  /** In feet. */
  to: Place;
  feet: number;
  patch?: Patch;
  caught: One[];
  /** Why it does not get there. */
  obstacle?: string;
}

export interface Reach {
  name: string;
  feet: number;
  area?: Area;
}

const ANYWAY: Field = { key: 'anyway', label: 'Ignore reach and walls', type: 'flag' };

/** The map fills these in, so a form does not show them. */
export const SET_ON_MAP: Field[] = [
  { key: 'aim', label: 'The place aimed at', type: 'numbers' },
  { key: 'overruled', label: 'Those caught or spared by a ruling', type: 'numbers' },
];

/** What a move that is aimed asks beside its `target`. */
export const aimFields = ({ map }: Ground): Field[] => (map ? [ANYWAY, ...SET_ON_MAP] : []);

/** What was asked for: it can be kept while a spell is being cast. */
export const aiming = z.object({
  /** In feet. Left out, it is where the target stands. */
  place: z.object({ x: z.number(), y: z.number() }).optional(),
  overruled: z.array(z.number()).optional(),
  anyway: z.boolean().optional(),
});
export type Aiming = z.infer<typeof aiming>;

export function aimingIn(answers: Answers): Aiming {
  const [x, y] = (answers.value('aim') ?? []) as number[];
  return {
    place: x === undefined || y === undefined ? undefined : { x, y },
    overruled: answers.value('overruled') as number[] | undefined,
    anyway: answers.value(ANYWAY.key) === true || undefined,
  };
}

/** An area catches those of `among` who are in it. Its user is spared unless it is thrown. */
export function aimAt<One extends Placed>(
  ground: Ground,
  [user, target, among]: [user: One, target: One, among: One[]],
  { name, feet, area }: Reach,
  { place, overruled = [], anyway }: Aiming = {},
): Aim<One> {
  const goal = (area && place) ?? target;
  const to = 'own' in goal ? ground.placeOf(goal) : goal;
  const isFree = anyway || (area && !isThrown(area));
  const aim = {
    to,
    feet: 'own' in goal ? ground.distance(user, goal) : ground.distanceTo(user, to),
    obstacle: isFree ? undefined : ground.whyOutOfReach(user, goal, name, feet),
  };
  if (!area) return { ...aim, caught: [target] };
  const patch = ground.patch(user, area, to);
  const inside = ground.caught(patch, among).filter((one) => one !== user || isThrown(area));
  const ruled = among.filter(({ id }) => overruled.includes(id));
  return { ...aim, patch, caught: xor(inside, ruled) };
}

/** Those who are caught. Refuses an aim that does not get there. */
export function landed<One extends Placed>({ obstacle, caught }: Aim<One>): One[] {
  if (obstacle) throw new Refusal(obstacle);
  return caught;
}
