// The day that Realms, the Multiverse and each realm's page show. Nothing of it is stored.
import { YEAR } from '#shared/rules/calendar/units.ts';
import { campaignSignal } from '#renderer/core/signal.ts';

export interface ViewedDay {
  /** Its number in the campaign's calendar. Left out, it is today. */
  day?: number;
  /** How far the marker reaches on each side of today, in seconds. */
  reach: number;
  /** The moves that are supposed to happen. */
  tried: { id: number; at: number }[];
}

export const viewedDay = campaignSignal<ViewedDay>({ reach: 2 * YEAR, tried: [] });

export const view = (change: Partial<ViewedDay>): void =>
  viewedDay.set({ ...viewedDay.get(), ...change });
