import { createContext, use } from 'react';
import type { Output } from '#shared/contract/index.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { STANDARD } from '#shared/rules/calendar/presets.ts';
import { useRead } from './reads.ts';

/** Players get the same screens. Under this they ask the players' commands and offer no edits. */
export const ForPlayers = createContext(false);

export const usePrefix = (): '' | 'players.' => (use(ForPlayers) ? 'players.' : '');

export function useCalendars(): Output<'calendar.list'> | undefined {
  return useRead(`${usePrefix()}calendar.list`, {}).data;
}

/** The campaign's calendar, in which every date is written unless a screen says otherwise. */
export function useCalendar(): Calendar {
  return useCalendars()?.main ?? STANDARD;
}

export const MAIN_CALENDAR_NAME = 'The campaign';
