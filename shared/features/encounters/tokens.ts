// Where tokens come to stand, and what it takes to get there.
import { once, range, sortBy } from 'es-toolkit';
import { snapToCell, snapToCorner } from '#shared/features/maps/grid.ts';
import type { Spot } from '#shared/features/maps/model.ts';
import { lengthOf, type Place } from '#shared/model/plane.ts';
import { feetAlong, type Ground, type Placed } from '#shared/rules/encounter/ground.ts';
import type { Fight, Walk } from '#shared/rules/encounter/mode.ts';
import { sidesOf } from '#shared/rules/encounter/play.ts';
import { PACE } from '#shared/rules/encounter/walls.ts';
import type { BattleMap, Participant } from './commands.ts';

/** In larger cells, neighbours would be out of each other's reach. */
const LARGEST_CELL = 7;
/** From the middle of the map to where each side starts, in steps. */
const STARTS = [
  [-3, 0],
  [3, 0],
  [0, -4],
  [0, 4],
];

const gridOf = ({ grid, width }: BattleMap): BattleMap['grid'] =>
  grid && grid.cell * width <= LARGEST_CELL ? grid : null;

/** The feet of one cell, or of a pace where tokens keep to no grid. */
export const stepOn = (map: BattleMap): number => (gridOf(map)?.cell ?? 0) * map.width || PACE;

/** A token that is an even number of squares wide has its middle on a corner. */
export function snapToken(spot: Spot, size: number, map: BattleMap): Spot {
  const grid = gridOf(map);
  const isEven = grid?.shape === 'square' && Math.max(1, Math.round(size / stepOn(map))) % 2 === 0;
  return (isEven ? snapToCorner : snapToCell)(spot, grid, map);
}

export interface Trip extends Partial<Walk> {
  /** In feet. */
  way: Place[];
  feet: number;
}

/** The game's move if it is the combatant's turn and `isMove`. Otherwise it costs nothing, and walls do not count. */
export function tripTo(fight: Fight, who: Placed, spot: Spot, isMove: boolean): Trip {
  const { ground } = fight;
  const straight = [ground.placeOf(who), ground.toFeet(spot)] as [Place, Place];
  const put = { way: straight, feet: feetAlong(straight) };
  if (!isMove || !fight.walk?.(who.id, put.feet)) return put;
  const way = ground.walls.way(...straight);
  if (!way) return { ...put, obstacle: 'No way leads there.' };
  const feet = feetAlong(way);
  return { way, feet, ...fight.walk(who.id, feet) };
}

/** The steps to the places around one, nearest first. */
const around = once(() =>
  sortBy(
    range(-20, 21).flatMap((x) => range(-20, 21).map((y) => ({ x, y }))),
    [({ x, y }) => Math.hypot(x, y)],
  ),
);

/** Puts each who has no place on the nearest free one to their side, and gives those. */
export function placeNewcomers(ground: Ground, map: BattleMap, all: Participant[]): Placed[] {
  const [step, sides] = [stepOn(map), sidesOf(all)];
  const taken = all
    .filter(({ own }) => own.spot)
    .map((one) => [ground.placeOf(one), ground.sizeOf(one)] as const);
  const newcomers = all.filter(({ own }) => !own.spot);
  for (const one of newcomers) {
    const friend = all.find(({ side, own }) => side === one.side && own.spot);
    const [across = 0, down = 0] = STARTS[sides.indexOf(one.side) % STARTS.length] ?? [];
    const start = friend
      ? ground.placeOf(friend)
      : { x: map.width / 2 + across * step, y: map.height / 2 + down * step };
    const size = ground.sizeOf(one);
    const isFree = (place: Place): boolean =>
      taken.every(
        ([other, width]) => lengthOf(place, other) >= (0.45 * (size + width) * step) / PACE,
      );
    const placeAt = ({ x, y }: Place): Place =>
      ground.toFeet(
        snapToken(ground.toSpot({ x: start.x + x * step, y: start.y + y * step }), size, map),
      );
    const first = placeAt({ x: 0, y: 0 });
    const freeAt = (isNear: (place: Place) => boolean): Place | undefined =>
      around().find((steps) => isFree(placeAt(steps)) && isNear(placeAt(steps)));
    // A side keeps to one room for as long as that has space.
    const steps = freeAt((place) => ground.walls.isClear(first, place)) ?? freeAt(() => true);
    const place = steps ? placeAt(steps) : first;
    one.own.spot = ground.toSpot(place);
    taken.push([place, size]);
  }
  return newcomers;
}
