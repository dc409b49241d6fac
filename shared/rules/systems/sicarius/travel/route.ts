import { clamp } from 'es-toolkit';

/** The book calls 500 extreme. */
export const MAX_STEPS = 2000;

export interface Route {
  fromChaos: number;
  toChaos: number;
  steps: number;
}

export const gapOf = ({ fromChaos, toChaos }: Route): number => Math.abs(toChaos - fromChaos);

/** A Shifter changes the look of things at the end that is nearer to Order, where it is easiest. */
export function levelAfter(route: Route, taken: number): number {
  const { fromChaos, toChaos, steps } = route;
  if (toChaos < fromChaos) return Math.max(toChaos, fromChaos - taken);
  return clamp(toChaos - (steps - taken), fromChaos, toChaos);
}

/** Anark pulls straight, so the level changes evenly along the way. */
export function levelAlongLine({ fromChaos, toChaos, steps }: Route, taken: number): number {
  return fromChaos + Math.round(((toChaos - fromChaos) * taken) / steps);
}
