import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { formatTime } from '#shared/text/spans.ts';

/** The game time on a quick note. */
export function stampOf(at: number, calendar: Calendar): string {
  return `${formatDate(at, calendar)}, ${formatTime(at)}`;
}
