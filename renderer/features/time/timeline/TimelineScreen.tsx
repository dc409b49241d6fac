import { Button } from '@mantine/core';
import { useThrottledValue } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight, IconZoomIn, IconZoomOut } from '@tabler/icons-react';
import { type ReactNode, use, useState } from 'react';
import { LANES, type Range } from '#shared/features/time/model.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { YEAR } from '#shared/rules/calendar/units.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { CalendarChoice } from '../CalendarChoice.tsx';
import { ForPlayers, useCalendars, usePrefix } from '#renderer/core/calendars.ts';
import { calendarOf, type Calendars } from '#shared/rules/calendar/calendars.ts';
import { GoToDate } from '../GoToDate.tsx';
import { useEventDialog } from '../useEventDialog.tsx';
import { LaneList } from './LaneList.tsx';
import { TimelineChart } from './TimelineChart.tsx';
import { MOVES } from './useGestures.ts';
import { fitted, spanOf, viewAround } from './view.ts';

/** A drag asks no faster than a large campaign can answer. */
const ASK_EVERY_MS = 120;

function Timeline({ calendars, extent }: { calendars: Calendars; extent: Range }): ReactNode {
  const forPlayers = use(ForPlayers);
  const [view, move] = useState(() => fitted(extent));
  const asked = useThrottledValue(view, ASK_EVERY_MS);
  const [realmId, setRealmId] = useState<number | null>(null);
  const { dialog, open, add } = useEventDialog();
  const calendar = calendarOf(calendars, realmId);
  const scale = useVocabulary().level;
  const lanes = forPlayers
    ? (['events'] as const)
    : LANES.filter((lane) => lane !== 'levels' || scale);
  const goTo = (at: number): void => move(viewAround(at, Math.min(spanOf(view), YEAR)));
  const isEmpty = spanOf(extent) === 1;

  return (
    <div className="screen">
      <header className="row wrap">
        <h1 className="grow">Timeline</h1>
        <CalendarChoice calendars={calendars} realmId={realmId} onChange={setRealmId} />
        <GoToDate calendar={calendar} onGo={goTo} />
        {!forPlayers && <Button onClick={() => void add({ realmId })}>New event</Button>}
      </header>
      <div className="card stack tight">
        <div className="row wrap" style={{ gap: 2 }}>
          <h2 className="grow">
            {formatDate(view.from, calendar)} to {formatDate(view.to - 1, calendar)}
          </h2>
          <Button variant="subtle" color="gray" onClick={() => move(fitted(extent))}>
            Everything
          </Button>
          <Button variant="subtle" color="gray" onClick={() => goTo(calendars.now)}>
            Today
          </Button>
          <IconButton
            large
            label="Earlier"
            icon={IconChevronLeft}
            onClick={() => move(MOVES.earlier)}
          />
          <IconButton
            large
            label="Later"
            icon={IconChevronRight}
            onClick={() => move(MOVES.later)}
          />
          <IconButton large label="Zoom in" icon={IconZoomIn} onClick={() => move(MOVES.in)} />
          <IconButton large label="Zoom out" icon={IconZoomOut} onClick={() => move(MOVES.out)} />
        </div>
        <TimelineChart
          view={view}
          asked={asked}
          calendar={calendar}
          lanes={lanes}
          now={calendars.now}
          move={move}
          onOpen={open}
        />
        <p className="muted small">
          {isEmpty && !forPlayers
            ? 'Add an event to begin a history. Birth dates appear here by themselves.'
            : 'Drag to move. Ctrl and the wheel zoom, and so does a click on a bar.'}
        </p>
      </div>
      <div className="time-cards">
        {lanes.map((lane) => (
          <LaneList key={lane} lane={lane} range={asked} calendar={calendar} onOpen={open} />
        ))}
      </div>
      {dialog}
    </div>
  );
}

export function TimelineScreen(): ReactNode {
  const calendars = useCalendars();
  const { data: extent } = useRead(`${usePrefix()}timeline.extent`, {});
  return calendars && extent && <Timeline calendars={calendars} extent={extent} />;
}
