import type { CampaignEvent } from '../../../../shared/model/event.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import { DAY } from '../../../../shared/rules/calendar/units.ts';
import { toInstant } from '../../../../shared/rules/calendar/date.ts';
import { monthLength } from '../../../../shared/rules/calendar/days.ts';
import type { ForeignEvent } from './data.ts';
import type { Converted } from './definition.ts';

export type Timing = Pick<CampaignEvent, 'at' | 'days' | 'repeat' | 'until'>;
type Bit = number | null | undefined | (number | null | undefined)[];

/** The longest that a leap day can keep one waiting. */
const MAX_YEARS_TO_LEAP = 10_000;

/** Older files write "every" as null, and newer ones as a range with open ends. */
const endsOf = (bit: Bit): [number | undefined, number | undefined] =>
  Array.isArray(bit)
    ? [bit[0] ?? undefined, bit[1] ?? undefined]
    : [bit ?? undefined, bit ?? undefined];

/** Undefined for an event without a date. One that Arbiter cannot repeat in the same way is refused. */
export function timingOf(
  { date, end }: ForeignEvent,
  { calendar, monthNumbers }: Converted,
): Timing | undefined {
  const { months } = calendar.definition;
  const [firstDay, lastDay] = endsOf(date?.day);
  const [firstMonth, lastMonth] = endsOf(date?.month);
  const [firstYear, lastYear] = endsOf(date?.year);
  if (firstDay === undefined && !Array.isArray(date?.day)) return undefined;
  const instant = (year: number, month: number, day: number): number =>
    toInstant({ year, month: monthNumbers[month] ?? month + 1, day }, calendar);
  if (firstDay === undefined || lastDay === undefined || firstMonth !== lastMonth)
    throw new Refusal('It repeats in a way that Arbiter does not have.');

  const month = firstMonth ?? 0;
  const once = firstMonth !== undefined && firstYear !== undefined && firstYear === lastYear;
  let year = firstYear ?? 1;
  const lacksDay = (): boolean =>
    monthLength(months[(monthNumbers[month] ?? 0) - 1], year) < firstDay;
  for (let tries = 0; !once && lacksDay() && tries < MAX_YEARS_TO_LEAP; tries++) year += 1;

  const at = instant(year, month, firstDay);
  const last = end?.day
    ? instant(end.year ?? year, end.month ?? month, end.day)
    : at + (lastDay - firstDay) * DAY;
  return {
    at,
    days: Math.max(1, (last - at) / DAY + 1),
    repeat: once ? 'never' : firstMonth === undefined ? 'month' : 'year',
    until: once || lastYear === undefined ? null : instant(lastYear + 1, 0, 1) - DAY,
  };
}
