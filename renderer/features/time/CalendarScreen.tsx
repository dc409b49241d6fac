import { type ReactNode, use } from 'react';
import { useLocation } from 'wouter';
import { ForPlayers, useCalendars } from '#renderer/core/calendars.ts';
import { CalendarEditor } from './editor/CalendarEditor.tsx';
import { MonthView } from './MonthView.tsx';

/** Serves /calendar, /calendar/REALM, and either with /edit. */
export function CalendarScreen(): ReactNode {
  const calendars = useCalendars();
  const forPlayers = use(ForPlayers);
  const [location] = useLocation();
  if (!calendars) return null;
  const wanted = Number(/\/calendar\/(\d+)/.exec(location)?.[1]);
  const realm = calendars.realms.find((own) => own.realm.id === wanted)?.realm;
  return location.endsWith('/edit') && !forPlayers ? (
    <CalendarEditor key={realm?.id} calendars={calendars} realm={realm} />
  ) : (
    <MonthView calendars={calendars} realmId={realm?.id ?? null} />
  );
}
