import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { PRESETS } from '#shared/rules/calendar/presets.ts';
import { act } from '#renderer/core/writes.ts';
import { calendarPath } from '../paths.ts';
import { Consequences } from './Consequences.tsx';
import { dropProposal, useEditing } from './edits.ts';
import { Months } from './Months.tsx';
import { EraList, MoonList } from './MoonsAndEras.tsx';
import { Week } from './Week.tsx';
import { ActionSelect } from '#renderer/ui/ActionSelect.tsx';
import type { Named } from '#shared/model/entry.ts';
import type { Calendars } from '#shared/rules/calendar/calendars.ts';

export function CalendarEditor({
  calendars,
  realm,
}: {
  calendars: Calendars;
  realm?: Named;
}): ReactNode {
  const realmId = realm?.id ?? null;
  const editing = useEditing(calendars, realmId);
  const [, navigate] = useLocation();

  async function remove(id: number): Promise<void> {
    dropProposal(id);
    navigate(calendarPath(null));
    await act('calendar.remove', { realmId: id });
  }
  const startFrom = (name: keyof typeof PRESETS): void =>
    editing.apply((draft) => Object.assign(draft, { definition: PRESETS[name], today: undefined }));

  return (
    <div className="screen calendar-editor">
      <header className="row wrap">
        <h1 className="grow">
          {realm ? `The calendar of ${realm.name}` : 'The campaign’s calendar'}
        </h1>
        <ActionSelect
          label="Start from"
          style={{ width: 130 }}
          onPick={(name) => startFrom(name as keyof typeof PRESETS)}
        >
          {Object.keys(PRESETS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </ActionSelect>
        {realm && (
          <Button
            variant="default"
            title="Its events keep their moments, in the campaign’s calendar"
            onClick={() => void remove(realm.id)}
          >
            Remove calendar
          </Button>
        )}
        <Button variant="default" onClick={() => navigate(calendarPath(realmId))}>
          Month view
        </Button>
      </header>
      <p className="muted">
        Names, weekdays, moons and eras save as you type: they move no date, though events that
        repeat by the week or a moon follow them. When you change the length or order of months, you
        choose what happens to the dates.
      </p>
      <Week editing={editing} />
      <Months editing={editing} />
      <div className="time-cards">
        <MoonList editing={editing} />
        <EraList editing={editing} />
      </div>
      {editing.proposal && <Consequences proposal={editing.proposal} />}
    </div>
  );
}
