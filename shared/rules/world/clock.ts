import { formatSigned } from '#shared/text/numbers.ts';
import { DAY, HOUR } from '../calendar/units.ts';
import type { Roller } from './roller.ts';
import type { WorldEntry, World } from './world.ts';

export type Gain = [name: string, by: number];

export interface Tick {
  /** Its `now` is the instant of the tick. */
  world: World;
  self: WorldEntry;
  /** The same entry, process and instant always give the same dice. */
  dice(process: string): Roller;
}

/**
 * What time does to a sheet. All of it has to follow from the sheet and the instant, never from how
 * far the clock is going: then one long advance equals many short ones. At any one instant,
 * characters act before things.
 */
export interface ClockProcess<Data> {
  /**
   * It acts only at multiples of this many seconds: DAY, HOUR, or 1 for any instant. Undefined
   * while the sheet is at rest, and the clock then never reads it.
   */
  pace(data: Data): number | undefined;
  /** The first instant after `world.now` at which it acts. Left out, every multiple of the pace. */
  next?(data: Data, tick: Tick): number | undefined;
  /** Changes the sheet in place, and any other through `world.sheet`. */
  tick(data: Data, tick: Tick): void;
  /** What the whole advance moved and by how much, for its report. */
  summarise?(before: Data, after: Data): Gain[];
}

/** Such as "Health +29; Mana −1." Empty when nothing moved. */
export function describeGains(gains: Gain[]): string {
  const parts = gains.filter(([, by]) => by).map(([name, by]) => `${name} ${formatSigned(by)}`);
  return parts.length > 0 ? `${parts.join('; ')}.` : '';
}

export function nextMultiple(after: number, period: number): number {
  return (Math.floor(after / period) + 1) * period;
}

/** When everyone wakes. It is also the pace of a process that acts each morning. */
export const MORNING = 6 * HOUR;

export const isMorning = (at: number): boolean => (at - MORNING) % DAY === 0;

export function nextMorning(after: number): number {
  return nextMultiple(after - MORNING, DAY) + MORNING;
}

/** For `next`. An instant that has gone by, because the date was typed over, is due at once. */
export function soonest(
  now: number,
  ...instants: (number | undefined | false)[]
): number | undefined {
  let first = Infinity;
  for (const at of instants) if (typeof at === 'number' && at < first) first = at;
  return first === Infinity ? undefined : Math.max(first, now + 1);
}

/** A process that acts at the instant that the sheet names, and rests while it names none. */
export function whenDue<Data>(
  dueAt: (data: Data) => number | undefined,
  tick: ClockProcess<Data>['tick'],
): Required<Omit<ClockProcess<Data>, 'summarise'>> {
  return {
    pace: (data) => (dueAt(data) === undefined ? undefined : 1),
    next: (data, { world }) => soonest(world.now, dueAt(data)),
    tick,
  };
}
