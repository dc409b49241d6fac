// What else an edit of a calendar changes, besides how dates are spelled: weekdays, moons and ages.
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { ageAt, formatDate, toDate } from '#shared/rules/calendar/date.ts';
import { dayAt, weekdayOf } from '#shared/rules/calendar/days.ts';
import { phaseOn } from '#shared/rules/calendar/moons.ts';
import { countOf } from '#shared/text/numbers.ts';

/** A stored instant, and where keeping the dates would put it. */
interface Move {
  at: number;
  to: number;
}

export interface Moves {
  events: Move[];
  /** `otherYear` is set for one that must read differently for the age to hold. */
  births: (Move & { otherYear: boolean })[];
}

type Reading = (at: number, calendar: Calendar) => string | undefined;

const weekday: Reading = (at, calendar) =>
  calendar.definition.weekdays[weekdayOf(calendar.definition, toDate(at, calendar)) ?? -1];

const phaseOf =
  (key: number): Reading =>
  (at, calendar) => {
    const moon = calendar.definition.moons.find((one) => one.key === key);
    return moon && phaseOn(calendar, moon, dayAt(calendar, at)).name;
  };

/** One sentence for each. */
export function shiftsOf(
  before: Calendar,
  after: Calendar,
  now: number,
  { events, births }: Moves,
): string[] {
  const shifts: string[] = [];
  const say = (keeping: string, count: number, one: string, many: string, rest: string): void => {
    if (count > 0) shifts.push(`Keeping the ${keeping}, ${countOf(count, one, many)} ${rest}.`);
  };
  const compare = (read: Reading, today: string, other: string): void => {
    const [was, is] = [read(now, before), read(now, after)];
    if (was !== is) shifts.push(`${today} changes from ${was ?? 'none'} to ${is ?? 'none'}.`);
    for (const [keeping, key] of [
      ['dates', 'to'],
      ['moments', 'at'],
    ] as const) {
      const shifted = events.filter((move) => read(move.at, before) !== read(move[key], after));
      say(keeping, shifted.length, 'event falls', 'events fall', `on another ${other}`);
    }
  };

  compare(weekday, "Today's weekday", 'weekday');
  for (const { key, name, newAt } of after.definition.moons) {
    const old = before.definition.moons.find((moon) => moon.key === key);
    if (!old) continue;
    compare(phaseOf(key), `Today's phase of ${name}`, `phase of ${name}`);
    const [was, is] = [formatDate(old.newAt, before), formatDate(newAt, after)];
    if (was !== is) shifts.push(`The known new moon of ${name}, ${was}, becomes ${is}.`);
  }
  const moved = births.filter(({ otherYear }) => otherYear);
  say('dates', moved.length, 'birth moves', 'births move', 'to another year, so that ages hold');
  const aged = births.filter(({ at }) => ageAt(at, now, before) !== ageAt(at, now, after));
  say('moments', aged.length, 'character gets', 'characters get', 'another age');
  return shifts;
}
