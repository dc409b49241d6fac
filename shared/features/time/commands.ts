import { z } from 'zod';
import type { Ref } from '#shared/model/entry.ts';
import { patch, rowId, text, wholeNumber } from '#shared/values.ts';
import {
  type CalendarPreview,
  type Lane,
  LANES,
  type Mark,
  type Marks,
  type Range,
  type SeriesLane,
} from './model.ts';
import { type CampaignEvent, eventValues } from './event.ts';
import { definition } from '#shared/rules/calendar/calendar.ts';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';
import type { PlayerRef, StaticText } from '#shared/model/reader.ts';
import { instant } from '#shared/model/instant.ts';
import type { Calendars } from '#shared/rules/calendar/calendars.ts';

const MAX_NEW_EVENTS = 10_000;

const range = z
  .strictObject({ from: instant, to: instant })
  .refine(({ from, to }) => from < to, 'A range of time must end after it begins.');
const pagedRange = z.strictObject({ range, offset: page.offset });
const upcoming = z.strictObject({ limit: wholeNumber('The limit', 1, 100).default(8) });
const ofEntry = z.strictObject({ id: rowId, ...page });

const calendarEdit = z.strictObject({
  /** Null for the campaign's own calendar. */
  realmId: rowId.nullable(),
  definition,
  /** The date that today is to have. Left out, today reads as it did. */
  today: text('A date', 120).optional(),
  /** The definition that the edit started from. */
  base: definition.optional(),
});

/** `more` is set when there were too many, and the latest are left out. */
interface Occurrences {
  marks: Mark[];
  more: boolean;
}

export const timeCommands = {
  'calendar.list': reads<Calendars>()(nothing),
  /** Gives a realm a calendar: a copy of the campaign's, with the realm's length of day. */
  'calendar.add': writes()(() => z.strictObject({ realmId: rowId })),
  'calendar.preview': reads<CalendarPreview>()(() => calendarEdit),
  /** `keep` is needed when the edit moves dates: they keep their spelling, or their moment. */
  'calendar.update': writes()(() =>
    calendarEdit.extend({ keep: z.enum(['dates', 'moments']).optional() }),
  ),
  'calendar.remove': writes()(() => z.strictObject({ realmId: rowId })),

  'event.create': writes<number[]>()(() =>
    z.strictObject({
      events: z
        .array(eventValues.partial().required({ name: true }))
        .min(1, 'There is no event to add.')
        .max(MAX_NEW_EVENTS, 'At most 10,000 events can be added at once.'),
    }),
  ),
  /** Null once it is removed. */
  'event.get': reads<(CampaignEvent & { entry: Ref | null }) | null>()(byId),
  'event.update': writes()(() =>
    z.strictObject({ id: rowId, set: eventValues.partial(), base: patch.optional() }),
  ),
  'event.remove': writes()(byId),
  'event.search': reads<{ id: number; name: string; at: number }[]>()(() =>
    z.strictObject({ text: text('A search', 500) }),
  ),
  'event.between': reads<Occurrences>()(() => range),
  /** The next time of each event that is under way or to come, soonest first. */
  'event.upcoming': reads<Mark[]>()(() => upcoming),
  'event.ofEntry': reads<Marks>()(() => ofEntry),

  'timeline.extent': reads<Range>()(nothing),
  'timeline.lane': reads<Lane>()(() => pagedRange.extend({ lane: z.enum(LANES) })),
  'timeline.series': reads<SeriesLane>()(() => pagedRange),

  'players.calendar.list': reads<Calendars>()(nothing),
  'players.event.get': reads<{ name: string; notes: StaticText; entry?: PlayerRef } | null>()(byId),
  'players.event.between': reads<Occurrences>()(() => range),
  'players.event.upcoming': reads<Mark[]>()(() => upcoming),
  'players.event.ofEntry': reads<Marks>()(() => ofEntry),
  'players.timeline.extent': reads<Range>()(nothing),
  'players.timeline.lane': reads<Lane>()(() => pagedRange.extend({ lane: z.literal('events') })),
  'players.timeline.series': reads<SeriesLane>()(() => pagedRange),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    time: typeof timeCommands;
  }
}
