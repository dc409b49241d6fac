import { clamp } from 'es-toolkit';
import type { Change } from '#shared/features/realms/model.ts';
import type { Realm } from '#shared/model/entry.ts';
import { levelAt } from '#shared/model/levels.ts';
import { MAX_ADVANCE, MAX_INSTANT } from '#shared/model/timeLimits.ts';
import { dayAt, startOfDay } from '#shared/rules/calendar/days.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { useNow, useRead, useRealms } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { type ViewedDay, viewedDay } from './viewedDay.ts';

/** Its `level` is that of the viewed day. */
export interface ViewedRealm extends Realm {
  levelToday: number | null;
  forecast: Change[];
}

export interface Outlook extends Required<ViewedDay> {
  today: number;
  /** The stretch of time that the marker moves in. */
  from: number;
  to: number;
  /** The end of the viewed day, or now. */
  at: number;
  realms: ViewedRealm[];
}

/** The realms on the viewed day. The forecast is read once for the whole reach, so a drag asks nothing. */
export function useOutlook(): Outlook {
  const now = useNow();
  const calendar = useCalendar();
  const today = dayAt(calendar, now);
  const { day: wanted = today, reach, tried } = useSignal(viewedDay);
  const from = Math.max(now - reach, -MAX_INSTANT);
  const to = Math.min(now + Math.min(reach, MAX_ADVANCE), MAX_INSTANT);
  const day = clamp(wanted, dayAt(calendar, from), dayAt(calendar, to));
  const at = day === today ? now : Math.min(to, startOfDay(calendar, day + 1) - 1);
  const { data: forecasts } = useRead('realm.forecasts', { to, tried }, { keep: true });
  const realms = useRealms().map((realm) => {
    const forecast = forecasts?.[realm.id] ?? [];
    const level =
      forecast.findLast((change) => change.at <= at)?.level ??
      levelAt(realm.ledger, Math.min(at, now));
    return { ...realm, level, levelToday: realm.level, forecast };
  });
  return { day, today, reach, tried, from, to, at, realms };
}
