import { eventDays, eventEvery, eventValues } from '#shared/features/time/event.ts';
import { visibility } from '#shared/model/entry.ts';
import { date, id, integer, markdown, nullable, table, text } from '#electron/core/file/table.ts';

const realm = '(SELECT entry_id FROM realm_calendars c WHERE c.entry_id = events.realm_id)';

export const eventsTable = table('events', {
  id,
  name: text,
  notes: markdown(),
  at: date({ label: 'name', realm }),
  days: eventDays,
  repeat: eventValues.shape.repeat,
  every: eventEvery,
  moon: integer.nullable(),
  until: nullable(date({ label: "'End of ' || name", realm })),
  /** The realm whose calendar counts its days and repeats. Null for the campaign's. */
  realm_id: id.nullable(),
  entry_id: id.nullable(),
  visibility,
});
