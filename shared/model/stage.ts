import type { Calendar } from '../rules/calendar/calendar.ts';
import { formatDate } from '../rules/calendar/date.ts';
import { formatTime } from '../text/spans.ts';

/** The game time on a quick note. */
export function stampOf(at: number, calendar: Calendar): string {
  return `${formatDate(at, calendar)}, ${formatTime(at)}`;
}
