import { IconPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatLongDate } from '#shared/rules/calendar/date.ts';
import { dayAt } from '#shared/rules/calendar/days.ts';
import { useRead } from '#renderer/core/reads.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { calendarPath } from './paths.ts';
import { useCalendars } from '#renderer/core/calendars.ts';
import { MarkList } from './MarkList.tsx';
import { Moons } from './Moons.tsx';
import { useEventDialog } from './useEventDialog.tsx';

export const EVENTS_COMING = 5;

export function ComingUp(): ReactNode {
  const calendars = useCalendars();
  const { data: marks } = useRead('event.upcoming', { limit: EVENTS_COMING });
  const { dialog, open, add } = useEventDialog();
  if (!calendars || !marks) return null;
  const { now, main } = calendars;
  return (
    <Card
      title="Coming up"
      tools={<IconButton label="Add an event" icon={IconPlus} onClick={add} />}
    >
      <Link href={calendarPath(null)} className="big-date">
        {formatLongDate(now, main)}
      </Link>
      <Moons calendar={main} day={dayAt(main, now)} spelled />
      {marks.length === 0 && (
        <p className="muted">Nothing lies ahead. Add a deadline, a feast or a market day.</p>
      )}
      <MarkList marks={marks} calendar={main} now={now} onOpen={open} />
      {dialog}
    </Card>
  );
}

/** For Home, which leaves out what is empty. It stays once shown, since it holds the dialog of an event. */
export function ComingUpIfAny(): ReactNode {
  const { data: marks } = useRead('event.upcoming', { limit: EVENTS_COMING });
  const [shown, setShown] = useState(false);
  if (marks?.length && !shown) setShown(true);
  return shown && <ComingUp />;
}
