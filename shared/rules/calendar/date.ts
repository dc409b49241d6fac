import { Refusal } from '../../refusal.ts';
import { formatNumber } from '../../text/numbers.ts';
import { wholeNumber } from '../../values.ts';

export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const YEAR = 365 * DAY;

export const MONTHS = [
  { name: 'January', days: 31 },
  { name: 'February', days: 28 },
  { name: 'March', days: 31 },
  { name: 'April', days: 30 },
  { name: 'May', days: 31 },
  { name: 'June', days: 30 },
  { name: 'July', days: 31 },
  { name: 'August', days: 31 },
  { name: 'September', days: 30 },
  { name: 'October', days: 31 },
  { name: 'November', days: 30 },
  { name: 'December', days: 31 },
];

const MAX_YEARS = 10_000_000;

/** Signed seconds from the start of 1 January of year 1. */
export const instant = wholeNumber('A campaign time', -MAX_YEARS * YEAR, MAX_YEARS * YEAR);
export const age = wholeNumber('Age', 0, 1_000_000);

export interface CalendarDate {
  year: number;
  /** 1 to 12. */
  month: number;
  day: number;
}

export function toDate(at: number): CalendarDate {
  const years = Math.floor(at / YEAR);
  let day = Math.floor((at - years * YEAR) / DAY);
  let month = 1;
  for (const { days } of MONTHS) {
    if (day < days) break;
    day -= days;
    month += 1;
  }
  return { year: years + 1, month, day: day + 1 };
}

export function toInstant({ year, month, day }: CalendarDate): number {
  const named = MONTHS[month - 1];
  if (!named) throw new Refusal(`There is no month ${month}.`);
  if (day < 1 || day > named.days) throw new Refusal(`${named.name} has ${named.days} days.`);
  if (Math.abs(year) >= MAX_YEARS) {
    throw new Refusal(`A year must lie within ${formatNumber(MAX_YEARS)} of year 1.`);
  }
  const daysBefore = MONTHS.slice(0, month - 1).reduce((sum, { days }) => sum + days, 0);
  return (year - 1) * YEAR + (daysBefore + day - 1) * DAY;
}

export function formatDate(at: number): string {
  const { year, month, day } = toDate(at);
  return `${day} ${MONTHS[month - 1]?.name} ${String(year).replace('-', '−')}`;
}

function monthNamed(name: string): number {
  const index = MONTHS.findIndex((month) => month.name.toLowerCase().startsWith(name));
  return index + 1;
}

/** Reads the spellings that cannot be mistaken: "3 March 412", "Mar 3, 412" and "0412-03-03". */
export function parseDate(typed: string): number {
  const text = typed.trim().toLowerCase().replace('−', '-');
  const parts = (
    /^(?<year>-?\d{3,})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/.exec(text) ??
    /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?<name>[a-z]{3,})\.?,?[ -](?<year>-?\d+)$/.exec(text) ??
    /^(?<name>[a-z]{3,})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>-?\d+)$/.exec(text)
  )?.groups;
  const month = parts?.name ? monthNamed(parts.name) : Number(parts?.month);
  if (!parts || !month) {
    throw new Refusal(`Write the date as "3 March 1000" or "1000-03-03", not "${typed.trim()}".`);
  }
  return toInstant({ year: Number(parts.year), month, day: Number(parts.day) });
}

export function ageAt(bornAt: number, now: number): number {
  return Math.floor((now - bornAt) / YEAR);
}

export function birthForAge(years: number, now: number): number {
  return now - years * YEAR;
}
