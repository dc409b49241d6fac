// Sight and ways among the walls of a map, in feet.
import TinyQueue from 'tinyqueue';
import { crosses, lengthOf, type Place, type Segment, toward } from '#shared/model/plane.ts';

/** A map as the rules see it. */
export interface Battlefield {
  width: number;
  height: number;
  /** With the doors that are shut. */
  walls: (Segment & { isDoor?: boolean })[];
  /** Walkers let themselves through doors, which still block sight. */
  opensDoors?: boolean;
}

/** The room that a person takes up, and the length of one step. */
export const PACE = 5;

const TILES_ACROSS = 64;
/** In tiles: a line along the edge of a tile touches those on both sides, however it is rounded. */
const HAIR = 1e-6;
/** A search for a way gives up after this many steps, so that a shut room costs no more than a moment. */
const MOST_STEPS = 2500;
const MOST_WAYS_KEPT = 50_000;
const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? { x, y } : [])));

interface Step {
  /** In paces from the start. */
  column: number;
  row: number;
  place: Place;
  feet: number;
  promise: number;
  before?: Step;
}

export class Walls {
  readonly #field: Battlefield;
  readonly #tile: number;
  /** Each wall is listed in the tiles that it may touch, so that a short line meets few. */
  readonly #tiles: Segment[][] = Array.from({ length: TILES_ACROSS ** 2 }, () => []);
  /** Simulated fights ask for the same ways again and again. */
  readonly #ways = new Map<string, Place[] | undefined>();

  constructor(field: Battlefield) {
    this.#field = field;
    this.#tile = Math.max(field.width, field.height) / (TILES_ACROSS - 1);
    for (const wall of field.walls)
      this.#someTileUnder(wall.from, wall.to, (walls) => void walls.push(wall));
  }

  #someTileUnder(from: Place, to: Place, test: (walls: Segment[]) => unknown): boolean {
    const [upper, lower] = from.y < to.y ? [from, to] : [to, from];
    const [x, top, bottom] = [upper.x / this.#tile, upper.y / this.#tile, lower.y / this.#tile];
    const across = lower.x / this.#tile - x;
    for (let row = Math.floor(top - HAIR); row <= bottom + HAIR; row++) {
      // Where the line enters this row of tiles, and where it leaves.
      const enters =
        x + across * (row > top + HAIR ? Math.min(1, (row - top) / (bottom - top)) : 0);
      const leaves =
        x + across * (row + 1 < bottom - HAIR ? Math.max(0, (row + 1 - top) / (bottom - top)) : 1);
      const last = Math.max(enters, leaves) + HAIR;
      for (let column = Math.floor(Math.min(enters, leaves) - HAIR); column <= last; column++) {
        const walls = row >= 0 && column >= 0 && this.#tiles[row * TILES_ACROSS + column];
        if (walls && test(walls)) return true;
      }
    }
    return false;
  }

  isClear(from: Place, to: Place): boolean {
    if (this.#field.walls.length === 0) return true;
    const blocks = (wall: Segment): boolean => crosses(wall, from, to);
    return !this.#someTileUnder(from, to, (walls) => walls.some(blocks));
  }

  /** Whether one can step there: on the map, and not into a wall or through it. */
  canStep(from: Place, to: Place): boolean {
    const { width, height } = this.#field;
    const isOnMap = to.x > 0 && to.x < width && to.y > 0 && to.y < height;
    return isOnMap && this.isClear(from, toward(from, to, lengthOf(from, to) + 0.1));
  }

  /** The corners of a short way around the walls, both ends included. Undefined if none is found. */
  way(from: Place, to: Place): Place[] | undefined {
    if (this.isClear(from, to)) return [from, to];
    const key = [from.x, from.y, to.x, to.y].join();
    if (this.#ways.size > MOST_WAYS_KEPT) this.#ways.clear();
    if (!this.#ways.has(key)) this.#ways.set(key, this.#search(from, to));
    return this.#ways.get(key);
  }

  #search(from: Place, to: Place): Place[] | undefined {
    const first: Step = { column: 0, row: 0, place: from, feet: 0, promise: 0 };
    const open = new TinyQueue([first], (one, other) => one.promise - other.promise);
    const passed = new Set<number>();
    for (let step = open.pop(); step && passed.size < MOST_STEPS; step = open.pop()) {
      const { column, row, place } = step;
      const key = 2 * MOST_STEPS * row + column;
      if (passed.has(key)) continue;
      passed.add(key);
      if (lengthOf(place, to) <= PACE && this.isClear(place, to))
        return this.#pulledTight(step, to);
      for (const { x, y } of STEPS) {
        const next = { x: place.x + x * PACE, y: place.y + y * PACE };
        if (passed.has(key + 2 * MOST_STEPS * y + x) || !this.canStep(place, next)) continue;
        const feet = step.feet + lengthOf(place, next);
        const promise = feet + lengthOf(next, to);
        open.push({ column: column + x, row: row + y, place: next, feet, promise, before: step });
      }
    }
    return undefined;
  }

  /** Leaves out each step that can be cut short. */
  #pulledTight(last: Step, end: Place): Place[] {
    const way = [end];
    for (let step: Step | undefined = last; step; step = step.before)
      if (!step.before || !this.isClear(step.before.place, way[0] ?? end)) way.unshift(step.place);
    return way;
  }
}
