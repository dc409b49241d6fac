import { createContext, use } from 'react';
import { calendarOf, type Calendars } from '#shared/features/time/model.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { useRead } from './reads.ts';
import { PLAYERS_PATH } from '#renderer/features/players/PlayerLink.tsx';

/** Players get the same screens. Under this they ask the players' commands and offer no edits. */
export const ForPlayers = createContext(false);

export const usePrefix = (): '' | 'players.' => (use(ForPlayers) ? 'players.' : '');

export function useCalendars(): Calendars | undefined {
  return useRead(`${usePrefix()}calendar.list`, {}).data;
}

/** The campaign's calendar, in which every date is written unless a screen says otherwise. */
export function useCalendar(): Calendar {
  return calendarOf(useCalendars(), null);
}

export const MAIN_CALENDAR_NAME = 'The campaign';

export function calendarPath(realmId: number | null, forPlayers = false): string {
  return `${forPlayers ? PLAYERS_PATH : ''}/calendar${realmId === null ? '' : `/${realmId}`}`;
}
