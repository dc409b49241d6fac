// Where combatants stand: on a map, or without one along a line. Every mode asks here.
import { clamp, round, sumBy } from 'es-toolkit';
import { z } from 'zod';
import { weakMemoize } from '#shared/weakMemoize.ts';
import { lengthOf, type Place, toward } from '#shared/model/plane.ts';
import { wholeNumber } from '#shared/values.ts';
import { type Area, covers, type Patch, patchOf } from './areas.ts';
import { type Battlefield, PACE, Walls } from './walls.ts';

const share = z.number().min(0).max(1);

/** Each mode keeps these among what is a combatant's `own`. */
export const tokenFields = {
  /** On the map, as shares of its width and height. It is replaced, and never changed in place. */
  spot: z.object({ x: share, y: share }).optional(),
  /** Feet across, where the game master has said so. */
  size: wholeNumber('The size', 1, 500).optional(),
};

export interface Placed {
  id: number;
  name: string;
  /** `at` is the feet along the line. */
  own: { at?: number; spot?: Place; size?: number };
}

const MIDDLE = { x: 0.5, y: 0.5 };

const NEARBY = [0, -1, 1, -2, 2].flatMap((x, _, steps) => steps.map((y) => ({ x, y })));

/** Counting in paces makes the next cell 5 feet away, whether it lies straight ahead or diagonally. */
const inPaces = (feet: number): number => Math.round(feet / PACE) * PACE;

/** The feet that a way along these corners counts as. */
export const feetAlong = (way: Place[]): number =>
  Math.max(PACE, inPaces(sumBy(way, (to, index) => lengthOf(way[index - 1] ?? to, to))));

const NO_MAP: Battlefield = { width: 1, height: 1, walls: [] };
/** A fight is opened again after each move, while its map stays the same. */
const wallsOf = weakMemoize((map: Battlefield) => new Walls(map));

export class Ground {
  readonly map: Battlefield | undefined;
  readonly #usualSize: (id: number) => number;
  #barriers: Walls | undefined;

  constructor(map: Battlefield | undefined, usualSize = (_id: number): number => PACE) {
    this.map = map;
    this.#usualSize = usualSize;
  }

  get walls(): Walls {
    return wallsOf(this.map ?? NO_MAP);
  }

  /** What a walker has to go around. */
  get barriers(): Walls {
    const { map } = this;
    return (this.#barriers ??= map?.opensDoors
      ? new Walls({ ...map, walls: map.walls.filter(({ isDoor }) => !isDoor) })
      : this.walls);
  }

  sizeOf({ id, own }: Placed): number {
    return own.size ?? this.#usualSize(id);
  }

  toFeet({ x, y }: Place): Place {
    return { x: x * (this.map?.width ?? 1), y: y * (this.map?.height ?? 1) };
  }

  toSpot({ x, y }: Place): Place {
    const shareOf = (feet: number, whole = 1): number => round(clamp(feet / whole, 0, 1), 8);
    return { x: shareOf(x, this.map?.width), y: shareOf(y, this.map?.height) };
  }

  /** In feet. */
  placeOf({ own }: Placed): Place {
    return this.map ? this.toFeet(own.spot ?? MIDDLE) : { x: own.at ?? 0, y: 0 };
  }

  #put({ own }: Placed, place: Place): void {
    if (this.map) own.spot = this.toSpot(place);
    else own.at = Math.round(place.x);
  }

  /** In feet. On a map, a large creature reaches and is reached at its edge. */
  distance(one: Placed, other: Placed): number {
    if (!this.map) return Math.abs((one.own.at ?? 0) - (other.own.at ?? 0));
    return this.distanceTo(one, this.placeOf(other), this.sizeOf(other));
  }

  distanceTo(one: Placed, place: Place, size = PACE): number {
    const from = this.placeOf(one);
    const bulk = Math.max(0, (this.sizeOf(one) + size) / 2 - PACE);
    const across = Math.max(0, Math.abs(place.x - from.x) - bulk);
    const down = Math.max(0, Math.abs(place.y - from.y) - bulk);
    return inPaces(Math.sqrt(across ** 2 + down ** 2));
  }

  sees(one: Placed, other: Placed): boolean {
    return !this.map || this.walls.isClear(this.placeOf(one), this.placeOf(other));
  }

  hasWay(one: Placed, other: Placed): boolean {
    return !this.map || this.barriers.way(this.placeOf(one), this.placeOf(other)) !== undefined;
  }

  reaches(one: Placed, other: Placed, feet: number): boolean {
    return this.distance(one, other) <= feet && this.sees(one, other);
  }

  /** `target` is a combatant, or a place in feet. */
  whyOutOfReach(
    one: Placed,
    target: Placed | Place,
    what: string,
    feet: number,
  ): string | undefined {
    const [name, place, away] =
      'own' in target
        ? [target.name, this.placeOf(target), this.distance(one, target)]
        : ['That place', target, this.distanceTo(one, target)];
    if (away > feet) return `${name} is ${away} feet away, and ${what} reaches ${feet}.`;
    return this.walls.isClear(this.placeOf(one), place) ? undefined : `${name} is behind a wall.`;
  }

  /**
   * Moves one toward another, around walls, and on a map no closer than side by side. Negative feet
   * lead straight away, as far as the first wall. It ends beside those who are `standing`, not on them.
   * Gives the feet that were covered.
   */
  walk(one: Placed, other: Placed, feet: number, standing: Placed[] = []): number {
    const [from, to] = [this.placeOf(one), this.placeOf(other)];
    if (!this.map) {
      this.#put(one, toward(from, to, feet));
      return Math.abs(feet);
    }
    if (feet < 0) return this.push(one, other, -feet);
    const room = (this.sizeOf(one) + this.sizeOf(other)) / 2;
    const isApart = (place: Place): boolean =>
      lengthOf(place, to) > room + 0.5 || !this.walls.isClear(place, to);
    const covered = this.#follow(one, this.barriers.way(from, to) ?? [], feet, isApart);
    if (covered >= PACE - 1) this.#settle(one, from, other, standing);
    return covered;
  }

  /** Steps onto a free place that is whole paces from the start, so that a token keeps to its grid. */
  #settle(one: Placed, start: Place, goal: Placed, standing: Placed[]): void {
    const [end, size] = [this.placeOf(one), this.sizeOf(one)];
    const crowd = [goal, ...standing]
      .filter((other) => other.id !== one.id)
      .map((other) => ({ place: this.placeOf(other), room: 0.45 * (size + this.sizeOf(other)) }));
    const isFree = (place: Place): boolean =>
      crowd.every((other) => lengthOf(other.place, place) >= other.room) &&
      this.walls.canStep(end, place);
    const places = NEARBY.map(({ x, y }) => ({
      x: start.x + inPaces(end.x - start.x) + x * PACE,
      y: start.y + inPaces(end.y - start.y) + y * PACE,
    }));
    const away = this.distance(one, goal);
    const lost = (place: Place): number => Math.max(0, this.distanceTo(goal, place, size) - away);
    let [best, least] = [end, Infinity];
    for (const place of places) {
      const aside = lengthOf(end, place);
      const cost = aside < least ? aside + 2 * lost(place) : Infinity;
      if (cost < least && isFree(place)) [best, least] = [place, cost];
    }
    this.#put(one, best);
  }

  /** Throws one straight back from another, as far as the first wall. Gives the feet covered. */
  push(one: Placed, other: Placed, feet: number): number {
    const [from, to] = [this.placeOf(other), this.placeOf(one)];
    const end = toward(from, to, lengthOf(from, to) + feet);
    if (this.map) return this.#follow(one, [end], feet, (at, next) => this.walls.canStep(at, next));
    this.#put(one, end);
    return feet;
  }

  #follow(
    one: Placed,
    corners: Place[],
    feet: number,
    goesOn: (place: Place, next: Place) => boolean,
  ): number {
    let [place, covered] = [this.placeOf(one), 0];
    for (const corner of corners)
      for (let left = lengthOf(place, corner); left > 0.01; left -= 1) {
        const step = Math.min(1, left, feet - covered);
        const next = toward(place, corner, step);
        if (step <= 0 || !goesOn(place, next)) break;
        [place, covered] = [next, covered + step];
      }
    this.#put(one, place);
    return Math.round(covered);
  }

  patch(user: Placed, area: Area, aim: Place): Patch {
    return patchOf(area, this.placeOf(user), this.sizeOf(user), aim);
  }

  /** Those whose middle is in it, or any cell of a large creature, with no wall in between. */
  caught<One extends Placed>(patch: Patch, among: One[]): One[] {
    return among.filter((one) => {
      const place = this.placeOf(one);
      const bulk = Math.max(0, this.sizeOf(one) - PACE) / 2;
      return covers(patch, place, bulk) && this.walls.isClear(patch.origin, place);
    });
  }
}
