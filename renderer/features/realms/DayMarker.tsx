import { Button } from '@mantine/core';
import type { CSSProperties, ReactNode } from 'react';
import { MAX_ADVANCE, MAX_YEARS_AT_ONCE } from '#shared/model/timeLimits.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { dayAt, startOfDay } from '#shared/rules/calendar/days.ts';
import { YEAR } from '#shared/rules/calendar/units.ts';
import { countOf } from '#shared/text/numbers.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { useNow } from '#renderer/core/reads.ts';
import { GoToDate } from '#renderer/features/time/index.ts';
import type { Outlook } from './useOutlook.ts';
import { view } from './viewedDay.ts';
import './realms.css';

const REACHES = [0.25, 1, 2, 10, 100].map((years) => years * YEAR);

/** `inset` lines the track up with the axis of a chart above it. */
export function DayMarker({
  outlook: { day, today, from, to, at, reach, tried },
  inset,
}: {
  outlook: Outlook;
  inset?: CSSProperties;
}): ReactNode {
  const now = useNow();
  const calendar = useCalendar();
  const date = formatDate(at, calendar);
  const days = countOf(Math.abs(day - today), 'day');
  const distance = day > today ? `in ${days}` : `${days} ago`;
  const pick = (picked: number): void => view({ day: picked === today ? undefined : picked });

  function goTo(typed: number): void {
    if (typed - now > MAX_ADVANCE)
      throw new Refusal(`A forecast looks at most ${MAX_YEARS_AT_ONCE} years ahead.`);
    const picked = dayAt(calendar, typed);
    const needed = Math.max(now - typed, startOfDay(calendar, picked + 1) - now);
    if (needed > reach) view({ reach: REACHES.find((one) => one >= needed) ?? needed });
    pick(picked);
  }

  return (
    <div className="day-marker stack tight">
      <div style={inset}>
        <input
          type="range"
          aria-label="Day to show"
          aria-valuetext={day === today ? `${date}, today` : `${date}, ${distance}`}
          title="Drag it, or use the arrow keys, to see the realms on another day"
          min={dayAt(calendar, from)}
          max={dayAt(calendar, to)}
          value={day}
          onChange={({ target }) => pick(Number(target.value))}
        />
      </div>
      <div className="row wrap">
        <p className="grow">
          <b>{date}</b>{' '}
          <span className="muted">
            {day === today ? 'today' : distance}
            {tried.length > 0 && `, ${tried.length} tried`}
          </span>
        </p>
        {(day !== today || tried.length > 0) && (
          <Button variant="subtle" onClick={() => view({ day: undefined, tried: [] })}>
            Back to today
          </Button>
        )}
        <GoToDate calendar={calendar} onGo={goTo} />
        <select
          className="input"
          aria-label="Time shown on each side of today"
          value={reach}
          onChange={({ target }) => view({ reach: Number(target.value) })}
        >
          {[...new Set([...REACHES, reach])].map((one) => (
            <option key={one} value={one}>
              ± {one < YEAR ? '3 months' : countOf(Math.ceil(one / YEAR), 'year')}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
