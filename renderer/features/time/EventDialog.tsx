import { Button, Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import { VISIBILITY_NAMES } from '#shared/model/entry.ts';
import {
  type CampaignEvent,
  eventDays,
  eventEvery,
  eventName,
} from '#shared/features/time/event.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import type { Repeat } from '#shared/rules/calendar/recurrence.ts';
import { type Binding, bindRow, viewAs } from '#renderer/core/bindings.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { Each } from '#renderer/ui/Each.tsx';
import { act } from '#renderer/core/writes.ts';
import { dateCodecIn, numberCodec, optional, textCodec } from '#renderer/ui/codecs.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { ChoiceField, Field, NumberField } from '#renderer/ui/fields.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';
import { MarkdownField } from '#renderer/ui/markdown/MarkdownField.tsx';
import { MAIN_CALENDAR_NAME, useCalendars } from '#renderer/core/calendars.ts';
import { calendarOf } from '#shared/rules/calendar/calendars.ts';
import { optionsFrom } from '#shared/rules/form/field.ts';

const REPEAT_NAMES: Record<Repeat, string> = {
  never: 'Never',
  day: 'By the day',
  week: 'By the week',
  month: 'By the month',
  year: 'By the year',
  fullMoon: 'At full moon',
  newMoon: 'At new moon',
};

function bindEvent<Key extends keyof CampaignEvent>(
  event: CampaignEvent,
  key: Key,
): Binding<CampaignEvent[Key]> {
  return bindRow('event.update', event, key);
}

function bindChoice(
  event: CampaignEvent,
  key: 'repeat' | 'visibility' | 'moon' | 'realmId',
): Binding<string | undefined> {
  const isId = key === 'moon' || key === 'realmId';
  return viewAs<string | number | null, string | undefined>(
    bindRow('event.update', event, key),
    'choice',
    (stored) => stored?.toString(),
    (chosen) => (chosen && isId ? Number(chosen) : (chosen ?? null)),
  );
}

function Repeats({ event, calendar }: { event: CampaignEvent; calendar: Calendar }): ReactNode {
  const { moons } = calendar.definition;
  const byMoon = event.repeat.endsWith('Moon');
  const until = viewAs(
    bindEvent(event, 'until'),
    'date',
    (at) => at ?? undefined,
    (at) => at ?? null,
  );
  return (
    <>
      <Labelled label="Repeats">
        <ChoiceField
          label="Repeats"
          binding={bindChoice(event, 'repeat')}
          options={optionsFrom(REPEAT_NAMES)}
        />
      </Labelled>
      {event.repeat !== 'never' && (
        <>
          <Labelled label={`Every how many ${byMoon ? 'moon' : event.repeat}s`}>
            <NumberField
              label="Every"
              binding={bindEvent(event, 'every')}
              codec={numberCodec(eventEvery)}
            />
          </Labelled>
          <Labelled label="Until">
            <Field
              label="Until"
              binding={until}
              codec={optional(dateCodecIn(calendar))}
              placeholder="For ever"
            />
          </Labelled>
        </>
      )}
      {byMoon && (
        <Labelled label="Moon">
          <ChoiceField
            label="Moon"
            binding={bindChoice(event, 'moon')}
            options={optionsFrom({
              [event.moon ?? '']: 'Removed, so it happens once',
              ...Object.fromEntries(moons.map(({ key, name }) => [key, name])),
            })}
          />
        </Labelled>
      )}
    </>
  );
}

interface Props {
  id: number;
  onClose(): void;
  /** For Escape and the cross, where they mean something other than Done. */
  onDismiss?(): void;
}

export function EventDialog({ id, onClose, onDismiss = onClose }: Props): ReactNode {
  const { data: event } = useRead('event.get', { id });
  const calendars = useCalendars();
  const parts = useSlot('eventParts');
  if (!event || !calendars) return null;
  const calendar = calendarOf(calendars, event.realmId);
  const link = (entryId: number | null): unknown => act('event.update', { id, set: { entryId } });
  const realms = Object.fromEntries(calendars.realms.map(({ realm }) => [realm.id, realm.name]));
  if (event.realmId !== null) realms[event.realmId] ??= 'A realm in the trash';
  return (
    <Modal opened title="Event" size={620} onClose={onDismiss}>
      <div className="stack">
        <Labelled label="Name">
          <Field
            label="Event name"
            binding={bindEvent(event, 'name')}
            codec={textCodec(eventName)}
            onFocus={({ target }) => target.select()}
            data-autofocus
          />
        </Labelled>
        <div className="event-form">
          <Labelled label="Date">
            <Field
              label="Event date"
              binding={bindEvent(event, 'at')}
              codec={dateCodecIn(calendar)}
            />
            {calendar !== calendars.main && (
              <span className="muted small">{formatDate(event.at, calendars.main)}</span>
            )}
          </Labelled>
          <Labelled label="Days it lasts">
            <NumberField
              label="Days it lasts"
              binding={bindEvent(event, 'days')}
              codec={numberCodec(eventDays)}
            />
          </Labelled>
          {Object.keys(realms).length > 0 && (
            <Labelled label="In the calendar of">
              <ChoiceField
                label="In the calendar of"
                binding={bindChoice(event, 'realmId')}
                blank={MAIN_CALENDAR_NAME}
                options={optionsFrom(realms)}
              />
            </Labelled>
          )}
        </div>
        <div className="event-form">
          <Repeats event={event} calendar={calendar} />
        </div>
        <div className="event-form">
          <Labelled label="About">
            <EntryPicker
              label="About"
              shown={event.entry?.name ?? 'No entry'}
              none={{ label: 'No entry', onPick: () => link(null) }}
              onPick={link}
            />
          </Labelled>
          <Labelled label="For players">
            <ChoiceField
              label="Event visibility"
              binding={bindChoice(event, 'visibility')}
              options={optionsFrom(VISIBILITY_NAMES)}
            />
          </Labelled>
        </div>
        <Each of={parts} props={{ eventId: id }} />
        <Labelled label="Notes">
          <MarkdownField
            label="Event notes"
            binding={bindEvent(event, 'notes')}
            placeholder="What happens"
          />
        </Labelled>
        <div className="row" style={{ justifyContent: 'space-between' }}>
          <Button variant="default" onClick={() => void act('event.remove', { id }).then(onClose)}>
            Remove event
          </Button>
          <Button onClick={onClose}>Done</Button>
        </div>
      </div>
    </Modal>
  );
}
