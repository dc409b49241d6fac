import { IconEye } from '@tabler/icons-react';
import { type ReactNode, use } from 'react';
import type { Mark } from '#shared/features/time/model.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { dayAt } from '#shared/rules/calendar/days.ts';
import { countOf } from '#shared/text/numbers.ts';
import { PlayerLink } from '#renderer/features/players/index.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { ForPlayers } from '#renderer/core/calendars.ts';
import type { Named } from '#shared/model/entry.ts';

export function MarkLink({ entry }: { entry: Named }): ReactNode {
  return use(ForPlayers) ? <PlayerLink entry={entry} /> : <EntryLink entry={entry} />;
}

export function datesOf({ at, end }: Mark, calendar: Calendar): string {
  return formatDate(at, calendar) + (end ? ` to ${formatDate(end - 1, calendar)}` : '');
}

export function distance(
  { at, end = at }: Pick<Mark, 'at' | 'end'>,
  now: number,
  calendar: Calendar,
): string {
  const days = dayAt(calendar, at) - dayAt(calendar, now);
  if (days === 0) return 'today';
  if (days === 1) return 'tomorrow';
  if (days > 0) return `in ${countOf(days, 'day')}`;
  return end > now ? 'under way' : `${countOf(-days, 'day')} ago`;
}

interface Props {
  marks: Mark[];
  calendar: Calendar;
  onOpen(id: number): void;
  /** Adds how far each lies from this instant. */
  now?: number;
  /** An entry that need not be linked, because this is its page. */
  on?: number;
}

export function MarkList({ marks, calendar, onOpen, now, on }: Props): ReactNode {
  return (
    <ul className="bare marks">
      {marks.map((mark) => (
        <li key={`${mark.id} ${mark.at}`}>
          <div className="row">
            <button type="button" className="plain mark-name" onClick={() => onOpen(mark.id)}>
              {mark.name}
            </button>
            {mark.revealed && (
              <IconEye
                size={13}
                className="muted"
                role="img"
                aria-label="Revealed"
                title="Revealed"
              />
            )}
            {now !== undefined && (
              <span className="muted small numeric distance">{distance(mark, now, calendar)}</span>
            )}
          </div>
          <div className="muted small">
            {datesOf(mark, calendar)}
            {mark.repeats && ` · ${mark.repeats}`}
            {mark.entry && mark.entry.id !== on && (
              <>
                {' · '}
                <MarkLink entry={mark.entry} />
              </>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
