import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { EntryHead } from '#shared/model/entry.ts';
import { formatLongDate } from '#shared/rules/calendar/date.ts';
import { dayAt } from '#shared/rules/calendar/days.ts';
import { refreshed } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { FactRow } from '#renderer/ui/Fact.tsx';
import { OfferButton } from '#renderer/ui/offers.tsx';
import { calendarPath } from './paths.ts';
import { useCalendars } from '#renderer/core/calendars.ts';
import { Moons } from './Moons.tsx';

export function RealmDate({ entry: { id, trashed } }: { entry: EntryHead }): ReactNode {
  const calendars = useCalendars();
  const [, navigate] = useLocation();
  if (!calendars || trashed) return null;
  const calendar = calendars.realms.find(({ realm }) => realm.id === id)?.calendar;

  async function addCalendar(): Promise<void> {
    if ((await act('calendar.add', { realmId: id })) === undefined) return;
    await refreshed();
    navigate(`${calendarPath(id)}/edit`);
  }

  if (!calendar) return <OfferButton text="calendar of its own" onClick={addCalendar} />;
  return (
    <FactRow label="Local date">
      <section aria-label="Local date">
        <Link href={calendarPath(id)}>{formatLongDate(calendars.now, calendar)}</Link>
        <Moons calendar={calendar} day={dayAt(calendar, calendars.now)} spelled />
      </section>
    </FactRow>
  );
}
