import type { Realm } from '../../../../shared/model/entry.ts';
import { MAX_LEVEL } from '../../../../shared/model/levels.ts';

/** In percent of the map, from its top left. */
export interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  realm: Realm;
  /** Left out where the name would cover another. */
  labelled: boolean;
}

const TECH_STEP = 10;
/** Realms without a Tech Level lie in a lane under the others. */
export const UNKNOWN_Y = 100;
const KNOWN_HEIGHT = 86;
const LABEL = { halfWidthALetter: 0.45, height: 11 };

export const xOf = (level: number): number => ((level + MAX_LEVEL) * 100) / (2 * MAX_LEVEL);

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
    const y = techLevel === undefined ? UNKNOWN_Y : yOf(techLevel);
    return { realm, x: xOf(realm.level ?? 0), y, labelled: false };
  });
  const claim = ({ realm }: Spot): number => Number(first.includes(realm.id));
  const reach = ({ realm }: Spot): number =>
    Math.min(realm.name.length, 24) * LABEL.halfWidthALetter;
  const labelled: Spot[] = [];
  for (const spot of spots.toSorted((one, other) => claim(other) - claim(one))) {
    spot.labelled = labelled.every(
      (other) =>
        Math.abs(other.y - spot.y) >= LABEL.height ||
        Math.abs(other.x - spot.x) >= reach(other) + reach(spot),
    );
    if (spot.labelled) labelled.push(spot);
  }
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
