import { attempt } from 'es-toolkit/compat';
import { z } from 'zod';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { type Calendar, definition, type Month } from '#shared/rules/calendar/calendar.ts';
import { toInstant } from '#shared/rules/calendar/date.ts';
import {
  type CalendarDate,
  dayNumber,
  modulo,
  monthsInWeek,
  startOfDay,
} from '#shared/rules/calendar/days.ts';
import { STANDARD } from '#shared/rules/calendar/presets.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import {
  addEvent,
  installCalendar,
  placeCalendar,
  type Placement,
  type Timing,
} from '../batch/calendars.ts';
import { type ImportTask, tried } from '../reading.ts';
import type { Entities, Entity } from './entities.ts';
import { decimal, flag, type Reminder, text, whole } from './records.ts';

/** Kanka stores these lists as JSON text. */
const stored = <Item extends z.ZodType>(item: Item): z.ZodType<z.infer<Item>[]> =>
  z.preprocess(
    (value) =>
      (typeof value === 'string' && value ? attempt((): unknown => JSON.parse(value)) : value) ||
      [],
    z.array(item),
  );

const kankaCalendar = z.object({
  date: text,
  months: stored(z.object({ name: text, length: whole, type: text })),
  weekdays: stored(text),
  moons: stored(
    z.object({ id: whole.nullish(), name: text, fullmoon: decimal, offset: decimal.nullish() }),
  ),
  seasons: stored(z.object({ name: text, month: whole, day: whole })),
  start_offset: whole.nullish(),
  skip_year_zero: flag,
  reset: text,
  has_leap_year: flag,
  leap_year_amount: whole.nullish(),
  leap_year_month: whole.nullish(),
  leap_year_offset: whole.nullish(),
  leap_year_start: whole.nullish(),
});
type KankaCalendar = z.infer<typeof kankaCalendar>;

export const CALENDAR_KEYS = Object.keys(kankaCalendar.shape);

/** By a reminder's `type_id`. */
const OCCASIONS: Record<number, string> = { 2: 'Birth of', 3: 'Death of', 5: 'Founding of' };
const MAX_NAME = 100;

/** Here, the year before year 1 is stored as 0 even where it is not called so. */
const yearHere = (year: number, hasZero: boolean): number =>
  year < 0 && !hasZero ? year + 1 : year;

function monthsOf(given: KankaCalendar): Month[] {
  const [added, every] = [given.leap_year_amount ?? 0, given.leap_year_offset ?? 0];
  return given.months.map(({ name, length, type }, index) => {
    const leaps = !!given.has_leap_year && added !== 0 && given.leap_year_month === index + 1;
    return {
      key: index + 1,
      name: name || `Month ${index + 1}`,
      kind: type === 'intercalary' ? 'outside' : 'month',
      days: length + (leaps && every < 2 ? added : 0),
      leap:
        leaps && every >= 2
          ? { days: added, every, offset: given.leap_year_start || undefined }
          : undefined,
    };
  });
}

/**
 * The day from which Kanka counts weekdays and moons. It has no leap year before the first that is
 * named, and Arbiter has, so the two counts are made to agree in the present year.
 */
function firstDay(months: Month[], given: KankaCalendar, year: number): number {
  const { days = 0, every = 1, offset = 0 } = months.find(({ leap }) => leap)?.leap ?? {};
  const leapDays = days * Math.max(0, Math.ceil((year - offset) / every));
  const commonYear = months.reduce((sum, month) => sum + month.days, 0);
  const years = given.skip_year_zero ? year - 1 : year;
  return dayNumber(months, { year, month: 1, day: 1 }) - years * commonYear - leapDays;
}

function convert(given: KankaCalendar, placement: Placement): Calendar {
  const months = monthsOf(given);
  const [, year = 1, month = 1, day = 1] =
    /^(-?\d{1,9})-(\d+)-(\d+)/.exec(given.date ?? '')?.map(Number) ?? [];
  const yearZero = !given.skip_year_zero;
  const today = { year: yearHere(year, yearZero), month: Math.min(month, months.length), day };
  const anchor = placement.anchor ?? { at: placement.today, day: dayNumber(months, today) };
  const start = firstDay(months, given, today.year);
  const parts = {
    months,
    weekdays: given.weekdays.map((name, index) => name || `Day ${index + 1}`),
    firstWeekday: modulo(
      (given.start_offset ?? 0) - firstDay(monthsInWeek(months), given, today.year),
      given.weekdays.length || 1,
    ),
    // Kanka's offset counts the days to a full moon.
    moons: given.moons.map(({ id, name, fullmoon, offset }, index) => ({
      key: id || index + 1,
      name: name || `Moon ${index + 1}`,
      cycle: fullmoon,
      newAt: startOfDay({ ...STANDARD, anchor }, start + Math.floor((offset ?? 0) + fullmoon / 2)),
    })),
    eras: [],
    yearZero,
  };
  return { definition: parseOrRefuse(definition, parts), anchor, dayLength: DAY };
}

/** "month", "year", or a moon's id and its phase, such as "2_f". */
function repeatOf({
  is_recurring,
  recurring_periodicity: period,
}: Reminder): Pick<Timing, 'repeat' | 'moon'> {
  if (period === 'month' || period === 'year') return { repeat: period };
  if (!period) return { repeat: is_recurring ? 'year' : 'never' };
  const [, moon, phase] = /^(\d+)_([fn])$/.exec(period) ?? [];
  if (!moon) throw new Refusal('An event can follow only the full and the new moon.');
  return { repeat: phase === 'f' ? 'fullMoon' : 'newMoon', moon: Number(moon) };
}

function timingOf(reminder: Reminder, calendar: Calendar): Timing {
  const { year, month, day, length, recurring_until: lastYear } = reminder;
  const at = (date: CalendarDate): number =>
    toInstant({ ...date, year: yearHere(date.year, calendar.definition.yearZero) }, calendar);
  const repeats = repeatOf(reminder);
  const stops = lastYear && repeats.repeat !== 'never';
  return {
    at: at({ year: year ?? 1, month: month ?? 1, day: day ?? 1 }),
    days: length || 1,
    ...repeats,
    until: stops ? at({ year: lastYear + 1, month: 1, day: 1 }) - DAY : null,
  };
}

/** Kanka's calendars, and the reminders that become their events. */
export class Calendars {
  /** By `calendar_id`. */
  readonly #added = new Map<unknown, { calendar: Calendar; realmId: number | null }>();
  readonly #task: ImportTask;
  readonly #builder: BatchBuilder;
  readonly #entities: Entities;

  constructor(task: ImportTask, builder: BatchBuilder, entities: Entities) {
    [this.#task, this.#builder, this.#entities] = [task, builder, entities];
  }

  /** Whether Arbiter can keep time by it. One that is not the campaign's makes its entity a realm. */
  add(entity: Entity, source: string): boolean {
    const { id, draft } = entity;
    const given = this.#entities.recordOf(entity);
    const { report } = this.#task;
    const placement = placeCalendar(this.#task, this.#builder, source);
    const [refusal, read] = tried(() => {
      const foreign = parseOrRefuse(kankaCalendar, given);
      return { ...foreign, calendar: convert(foreign, placement) };
    });
    if (refusal) {
      report.say(`The calendar ${draft.name} arrives as a note. ${refusal.message}`);
      return false;
    }
    const { calendar, seasons, reset } = read;
    if (reset) report.list('Weeks run on from one month and year into the next in', draft.name);
    draft.kind = placement.isMain ? 'note' : 'realm';
    installCalendar(this.#task, this.#builder, placement, { id, title: draft.name, calendar });
    this.#added.set(given.id, { calendar, realmId: placement.isMain ? null : id });
    for (const { name, ...date } of seasons)
      this.addReminder(entity, {
        ...date,
        year: 1,
        calendar_id: given.id,
        is_recurring: true,
        comment: `${name} begins`,
      });
    return true;
  }

  /** Whether it became an event. */
  addReminder({ id, draft }: Entity, reminder: Reminder): boolean {
    const { html } = this.#entities;
    const [refusal] = tried(() => {
      const added = this.#added.get(reminder.calendar_id);
      if (!added) throw new Refusal('Its calendar is not in the export, or cannot be read.');
      const notes = html.markdown(reminder.comment);
      // A comment with a mention, or a long one, makes no good name.
      const isName =
        /^[^[\]{}<>\\&*]+$/.test(notes) && notes.length <= MAX_NAME && !/\n|%%/.test(notes);
      addEvent(this.#builder, [timingOf(reminder, added.calendar)], {
        name: isName ? notes : `${OCCASIONS[reminder.type_id ?? 0] ?? ''} ${draft.name}`.trim(),
        notes: isName ? '' : notes,
        entry_id: id,
        realm_id: added.realmId,
      });
    });
    if (refusal)
      this.#task.report.say(`A reminder of ${draft.name} makes no event. ${refusal.message}`);
    return !refusal;
  }
}
