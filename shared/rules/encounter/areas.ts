// The ground that an effect covers, in feet.
import { lengthOf, type Place, sideOf, toward } from '#shared/model/plane.ts';

/** By the names that games give them. */
export const SHAPES: Record<string, Area['shape'] | undefined> = {
  circle: 'circle',
  sphere: 'circle',
  cylinder: 'circle',
  square: 'square',
  cube: 'square',
  aura: 'aura',
  emanation: 'aura',
  cone: 'cone',
  line: 'line',
};

/**
 * A circle or square lies around the place that is aimed at, and an aura around its user. A cone or
 * line runs from its user toward that place. `feet` is the radius, the side or the length.
 */
export interface Area {
  shape: 'circle' | 'square' | 'aura' | 'cone' | 'line';
  feet: number;
}

/** An area where it lies. */
export interface Patch {
  /** It spreads from here, and walls stop it. */
  origin: Place;
  /** Convex, and clockwise on screen. */
  outline: Place[];
}

const LINE_WIDTH = 5;
const CIRCLE_CORNERS = 48;

export const isThrown = ({ shape }: Area): boolean => shape === 'circle' || shape === 'square';

/** `size` is how wide its user is. */
export function patchOf({ shape, feet }: Area, user: Place, size: number, aim: Place): Patch {
  const origin = isThrown({ shape, feet }) ? aim : user;
  const heading = toward({ x: 0, y: 0 }, { x: aim.x - user.x, y: aim.y - user.y }, 1);
  const turned = (ahead: number, aside: number, { x, y } = heading): Place => ({
    x: origin.x + ahead * x - aside * y,
    y: origin.y + ahead * y + aside * x,
  });
  const ring = (radius: number, corners: number): Place[] =>
    Array.from({ length: corners }, (_, index) => {
      const angle = ((index + 0.5) / corners) * 2 * Math.PI;
      const far = radius / Math.cos(Math.PI / corners);
      return turned(far, 0, { x: Math.cos(angle), y: Math.sin(angle) });
    });
  const [near, far, half] = [size / 2, size / 2 + feet, LINE_WIDTH / 2];
  const outlines = {
    circle: () => ring(feet, CIRCLE_CORNERS),
    square: () => ring(feet / 2, 4),
    aura: () => ring(far, CIRCLE_CORNERS),
    cone: () => [turned(near, 0), turned(far, -feet / 2), turned(far, feet / 2)],
    line: () => [turned(near, -half), turned(far, -half), turned(far, half), turned(near, half)],
  };
  return { origin, outline: outlines[shape]() };
}

/** Whether a place is inside it, or within `margin` of every edge. */
export function covers({ outline }: Patch, place: Place, margin: number): boolean {
  return outline.every((to, index) => {
    const from = outline.at(index - 1) ?? to;
    return sideOf(from, to, place) >= -(margin + 0.01) * lengthOf(from, to);
  });
}
