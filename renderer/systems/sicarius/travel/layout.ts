import { clamp } from 'es-toolkit';
import type { Realm } from '#shared/model/entry.ts';
import { MAX_LEVEL } from '#shared/model/levelScale.ts';

/** In percent of the map, from its top left. */
export interface Point {
  x: number;
  y: number;
}

const SIDES = ['below', 'above'] as const;
type Side = (typeof SIDES)[number];

interface Box extends Point {
  /** Half its width. */
  reach: number;
  height: number;
}

export interface Spot extends Point {
  realm: Realm;
  /** Left out where the name would cover another. */
  label?: Side;
}

const TECH_STEP = 10;
/** Realms without a Tech Level lie in a lane under the others. */
export const UNKNOWN_Y = 100;
const KNOWN_HEIGHT = 86;
const LABEL = { halfWidthALetter: 0.45, height: 10, offsets: { below: 9, above: -9 } };
const CHIP_REACH = 2;
const CHIP_HEIGHT = 6;
/** How far apart the realms on one point are drawn, while the map is wide enough. */
const FAN_STEP = 11;

export const xOf = (level: number): number => ((level + MAX_LEVEL) * 100) / (2 * MAX_LEVEL);

const covers = (one: Box, other: Box): boolean =>
  Math.abs(one.x - other.x) < one.reach + other.reach &&
  Math.abs(one.y - other.y) < (one.height + other.height) / 2;

/** Moves realms that share a point to alternate sides of it. */
function fanOut(crowd: Spot[]): void {
  const step = Math.min(FAN_STEP, 100 / crowd.length);
  for (const [index, spot] of crowd.entries()) {
    const aside = Math.ceil(index / 2) * (index % 2 === 1 ? step : -step);
    spot.x = clamp(spot.x + aside, 0, 100);
  }
}

function placeLabels(spots: Spot[], first: (number | undefined)[]): void {
  const claims = ({ realm }: Spot): boolean => first.includes(realm.id);
  const chips = spots.map(({ x, y }): Box => ({ x, y, reach: CHIP_REACH, height: CHIP_HEIGHT }));
  const labels: Box[] = [];
  for (const spot of [...spots.filter(claims), ...spots.filter((one) => !claims(one))]) {
    const reach = Math.min(spot.realm.name.length, 24) * LABEL.halfWidthALetter;
    const boxAt = (side: Side): Box => ({
      x: spot.x,
      y: spot.y + LABEL.offsets[side],
      reach,
      height: LABEL.height,
    });
    const clearOf =
      (boxes: Box[]) =>
      (side: Side): boolean =>
        !boxes.some((box) => covers(box, boxAt(side)));
    const free = SIDES.filter(clearOf(labels));
    spot.label = free.find(clearOf(chips)) ?? (claims(spot) ? free[0] : undefined);
    if (spot.label) labels.push(boxAt(spot.label));
  }
}

/** C/O runs across and Tech Level up. The realms in `first` have the first claim to a label. */
export function layOut(
  realms: Realm[],
  first: (number | undefined)[],
): { spots: Spot[]; techTicks: { level: number; y: number }[] } {
  const techs = realms.flatMap(({ details }) => details.techLevel ?? []);
  const low = Math.floor(Math.min(...techs, 999) / TECH_STEP) * TECH_STEP;
  const step = TECH_STEP * Math.max(1, Math.ceil((Math.max(...techs, low) - low) / 60));
  const bands = Math.max(1, Math.ceil((Math.max(...techs, low) - low) / step));
  const yOf = (tech: number): number => KNOWN_HEIGHT * (1 - (tech - low) / (bands * step));

  const spots = realms.map((realm): Spot => {
    const { techLevel } = realm.details;
    const [x, y] = [xOf(realm.level ?? 0), techLevel === undefined ? UNKNOWN_Y : yOf(techLevel)];
    return { realm, x, y };
  });
  for (const crowd of Map.groupBy(spots, ({ x, y }) => `${x} ${y}`).values()) fanOut(crowd);
  placeLabels(spots, first);
  const ticks = Array.from(
    { length: techs.length > 0 ? bands + 1 : 0 },
    (_, at) => low + at * step,
  );
  return { spots, techTicks: ticks.map((level) => ({ level, y: yOf(level) })) };
}

/** A Shifter's way: the change of appearance is made at the end that is nearer to Order. */
export function routeBetween(from: Point, to: Point): Point[] {
  return [from, from.x <= to.x ? { x: from.x, y: to.y } : { x: to.x, y: from.y }, to];
}
