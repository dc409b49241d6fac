import type { ReactNode } from 'react';
import { MAIN_CALENDAR_NAME } from '#renderer/core/calendars.ts';
import type { Calendars } from '#shared/rules/calendar/calendars.ts';

interface Props {
  calendars: Calendars;
  realmId: number | null;
  onChange(realmId: number | null): void;
}

export function CalendarChoice({ calendars: { realms }, realmId, onChange }: Props): ReactNode {
  if (realms.length === 0) return null;
  return (
    <select
      className="input"
      style={{ width: 160 }}
      aria-label="Calendar of"
      value={realmId ?? ''}
      onChange={({ target }) => onChange(Number(target.value) || null)}
    >
      <option value="">{MAIN_CALENDAR_NAME}</option>
      {realms.map(({ realm }) => (
        <option key={realm.id} value={realm.id}>
          {realm.name}
        </option>
      ))}
    </select>
  );
}
