import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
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
  // An edit in the dialog can move the last event into the past.
  if (!calendars || !marks || (marks.length === 0 && !dialog)) return null;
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
      <MarkList marks={marks} calendar={main} now={now} onOpen={open} />
      {dialog}
    </Card>
  );
}
