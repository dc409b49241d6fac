import { Button } from '@mantine/core';
import {
  IconChevronLeft,
  IconChevronRight,
  IconChevronsLeft,
  IconChevronsRight,
} from '@tabler/icons-react';
import { clamp } from 'es-toolkit';
import { type ReactNode, use, useState } from 'react';
import { useLocation } from 'wouter';
import type { Threshold } from '#shared/features/realms/model.ts';
import { type Mark, MAX_OCCURRENCES } from '#shared/features/time/model.ts';
import {
  addYears,
  formatDate,
  formatLongDate,
  spellMonth,
  toDate,
} from '#shared/rules/calendar/date.ts';
import { dayAt, monthAround, startOfDay } from '#shared/rules/calendar/days.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card, Warnings } from '#renderer/ui/layout.tsx';
import { CalendarChoice } from './CalendarChoice.tsx';
import { calendarPath } from './paths.ts';
import { ForPlayers, MAIN_CALENDAR_NAME, usePrefix } from '#renderer/core/calendars.ts';
import { MAX_INSTANT } from '#shared/model/timeLimits.ts';
import { calendarOf, type Calendars } from '#shared/rules/calendar/calendars.ts';
import { GoToDate } from './GoToDate.tsx';
import { MarkList } from './MarkList.tsx';
import { MonthGrid } from './MonthGrid.tsx';
import { Moons } from './Moons.tsx';
import { ThresholdList } from './ThresholdList.tsx';
import { useEventDialog } from './useEventDialog.tsx';

const onClock = (at: number): number => clamp(at, -MAX_INSTANT, MAX_INSTANT);

const TOO_MANY = `Only the first ${formatNumber(MAX_OCCURRENCES)} events of this month are shown.`;

function OtherDates({
  calendars,
  at,
  realmId,
}: {
  calendars: Calendars;
  at: number;
  realmId: number | null;
}): ReactNode {
  return [
    { realm: { id: null, name: MAIN_CALENDAR_NAME }, calendar: calendars.main },
    ...calendars.realms,
  ]
    .filter(({ realm }) => realm.id !== realmId)
    .map(({ realm, calendar }) => (
      <p key={realm.id} className="muted small">
        {realm.name}: {formatDate(at, calendar)}
      </p>
    ));
}

export function MonthView({
  calendars,
  realmId,
}: {
  calendars: Calendars;
  realmId: number | null;
}): ReactNode {
  const forPlayers = use(ForPlayers);
  const prefix = usePrefix();
  const [, navigate] = useLocation();
  const { dialog, open, add } = useEventDialog();
  const [picked, setPicked] = useState<number>();
  const { now } = calendars;
  const calendar = calendarOf(calendars, realmId);
  const at = onClock(picked ?? now);
  const [day, today] = [dayAt(calendar, at), dayAt(calendar, now)];
  const [first, next] = monthAround(calendar.definition.months, day);
  const [from, to] = [onClock(startOfDay(calendar, first)), onClock(startOfDay(calendar, next))];
  const { data } = useRead(`${prefix}event.between`, { from, to }, { keep: true });
  const { data: upcoming = [] } = useRead(`${prefix}event.upcoming`, { limit: 6 });

  const { data: ahead = [] } = useRead(
    'realm.thresholds',
    { from, to: to - 1 },
    { enabled: !forPlayers },
  );
  const thresholdsOn = (number: number): Threshold[] =>
    forPlayers ? [] : ahead.filter((one) => dayAt(calendar, one.at) === number);

  const pick = (number: number): void =>
    setPicked(number === today ? undefined : startOfDay(calendar, number));
  const marksOn = (number: number): Mark[] =>
    (data?.marks ?? []).filter(
      (mark) =>
        dayAt(calendar, mark.at) <= number &&
        number <= dayAt(calendar, mark.end ? mark.end - 1 : mark.at),
    );
  const addOn = (number: number): void => void add({ at: startOfDay(calendar, number), realmId });
  const [marks, thresholds] = [marksOn(day), thresholdsOn(day)];

  return (
    <div className="screen">
      <header className="row wrap">
        <h1 className="grow">Calendar</h1>
        <CalendarChoice
          calendars={calendars}
          realmId={realmId}
          onChange={(id) => navigate(calendarPath(id, forPlayers))}
        />
        <GoToDate calendar={calendar} onGo={setPicked} />
        {!forPlayers && (
          <>
            <Button variant="default" onClick={() => navigate(`${calendarPath(realmId)}/edit`)}>
              Edit calendar
            </Button>
            <Button onClick={() => addOn(day)}>New event</Button>
          </>
        )}
      </header>
      <div className="month-columns">
        <div className="card stack">
          <div className="row" style={{ gap: 2 }}>
            <h2 className="grow" aria-live="polite">
              {spellMonth(calendar.definition, toDate(at, calendar))}
            </h2>
            <IconButton
              large
              label="Previous year"
              icon={IconChevronsLeft}
              onClick={() => setPicked(addYears(at, -1, calendar))}
            />
            <IconButton
              large
              label="Previous month"
              icon={IconChevronLeft}
              onClick={() => pick(monthAround(calendar.definition.months, first - 1)[0])}
            />
            <Button variant="subtle" color="gray" onClick={() => pick(today)}>
              Today
            </Button>
            <IconButton
              large
              label="Next month"
              icon={IconChevronRight}
              onClick={() => pick(next)}
            />
            <IconButton
              large
              label="Next year"
              icon={IconChevronsRight}
              onClick={() => setPicked(addYears(at, 1, calendar))}
            />
          </div>
          <Warnings label="Limits" items={data?.more ? [TOO_MANY] : []} />
          <MonthGrid
            calendar={calendar}
            picked={day}
            today={today}
            marksOn={marksOn}
            thresholdsOn={thresholdsOn}
            onPick={pick}
            onOpen={open}
            onAdd={forPlayers ? undefined : addOn}
          />
        </div>
        <div className="stack">
          <Card title={formatLongDate(at, calendar)}>
            <Moons calendar={calendar} day={day} spelled />
            <OtherDates calendars={calendars} at={at} realmId={realmId} />
            {thresholds.length > 0 && <ThresholdList thresholds={thresholds} />}
            {marks.length > 0 ? (
              <div className="scrolls">
                <MarkList marks={marks} calendar={calendar} onOpen={open} />
              </div>
            ) : (
              thresholds.length === 0 && (
                <p className="muted">
                  {forPlayers
                    ? 'Nothing is known of this day.'
                    : 'Nothing happens on this day. New event puts something here.'}
                </p>
              )
            )}
            {!forPlayers && day !== today && (
              <Button
                variant="default"
                onClick={() => void act('campaign.update', { set: { now: at } })}
              >
                Make this today
              </Button>
            )}
          </Card>
          {upcoming.length > 0 && (
            <Card title="Coming up">
              <MarkList marks={upcoming} calendar={calendar} now={now} onOpen={open} />
            </Card>
          )}
        </div>
      </div>
      {dialog}
    </div>
  );
}
