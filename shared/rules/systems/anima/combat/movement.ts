// Reach and movement on a map. Maps are measured in feet, and Anima in metres.
import type { Ground } from '#shared/rules/encounter/ground.ts';
import type { Table, Walk } from '#shared/rules/encounter/mode.ts';
import { PACE } from '#shared/rules/encounter/walls.ts';
import type { Member } from './tactics.ts';

const METRES_A_FOOT = 0.3048;
/** For a sheet that does not say. */
export const USUAL_METRES = 20;

export const inMetres = (feet: number): number => Math.round(feet * METRES_A_FOOT);

/** The feet of a whole round. */
export const speedOf = ({ sheet }: Member): number =>
  (sheet.numbers['Metres a round'] ?? USUAL_METRES) / METRES_A_FOOT;

/** In feet. A shot goes any distance, at a penalty. */
export const reachOf = ({ sheet }: Member): number => (sheet.arms.range ? Infinity : PACE);

export const canStrike = (ground: Ground, member: Member, target: Member): boolean =>
  !ground.map || ground.reaches(member, target, reachOf(member));

/** The cost is pointed out, and left to the game master. */
export function walkOf(member: Member, feet: number, table: Table): Walk {
  const [moved, speed] = [member.own.moved + feet, speedOf(member)];
  const note = moved > speed ? ', over speed' : moved > speed / 4 ? ', over a quarter' : '';
  const cost = `${inMetres(moved)} of ${inMetres(speed)} m${note}`;
  function book(): void {
    member.own.moved = moved;
    table.say?.(`${member.name} moves ${feet} feet (${cost}).`);
  }
  return { cost, book };
}
