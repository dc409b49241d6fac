import { DAY, HOUR } from '#shared/rules/calendar/units.ts';

export interface Pace {
  /** In the distance's units, each hour. */
  speed: number;
  hoursADay: number;
}

/** In seconds. Each full day's march but the last is followed by the rest of that day. */
export function travelTime(distance: number, { speed, hoursADay }: Pace): number {
  const moving = Math.max(1, Math.round((distance / speed) * HOUR));
  const march = hoursADay * HOUR;
  const nights = Math.ceil(moving / march) - 1;
  return Math.round(moving + nights * (DAY - march));
}
