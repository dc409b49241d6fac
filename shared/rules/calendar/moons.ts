import type { Calendar, Moon } from './calendar.ts';
import { dayAt, modulo } from './days.ts';

export const NEW = 0;
export const FULL = 2;
const ON_QUARTER = ['new', 'first quarter', 'full', 'last quarter'];
const AFTER_QUARTER = ['waxing crescent', 'waxing gibbous', 'waning gibbous', 'waning crescent'];

/** Cycles are reckoned in whole millionths of a day, so that no rounding builds up. */
const PARTS = 1_000_000n;
const cycleInParts = ({ cycle }: Moon): bigint => BigInt(Math.round(cycle * Number(PARTS)));

function floorDivide(value: bigint, divisor: bigint): number {
  return Number(value / divisor - (value % divisor < 0n ? 1n : 0n));
}

/** The day of a quarter, counted from the moon's known new moon. Every fourth is a new moon. */
export function dayOfQuarter(calendar: Calendar, moon: Moon, quarter: number): number {
  return (
    dayAt(calendar, moon.newAt) + floorDivide(BigInt(quarter) * cycleInParts(moon), 4n * PARTS)
  );
}

/** The first quarter that falls on this day or later. */
export function nextQuarter(calendar: Calendar, moon: Moon, day: number): number {
  const days = BigInt(day - dayAt(calendar, moon.newAt));
  return 0 - floorDivide(-days * 4n * PARTS, cycleInParts(moon));
}

export interface Phase {
  name: string;
  /** How far through its cycle the moon is: 0 when new, 0.5 when full. */
  turn: number;
}

export function phaseOn(calendar: Calendar, moon: Moon, day: number): Phase {
  const next = nextQuarter(calendar, moon, day);
  // A quick moon passes two quarters in a day, and then new and full matter more.
  const reached = [next + modulo(next, 2), next].find(
    (quarter) => dayOfQuarter(calendar, moon, quarter) === day,
  );
  if (reached !== undefined)
    return { name: ON_QUARTER[modulo(reached, 4)] ?? '', turn: modulo(reached, 4) / 4 };
  return {
    name: AFTER_QUARTER[modulo(next - 1, 4)] ?? '',
    turn: modulo(day + 0.5 - dayAt(calendar, moon.newAt), moon.cycle) / moon.cycle,
  };
}
