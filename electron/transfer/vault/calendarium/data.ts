// The plugin's `data.json`, as far as Arbiter reads it.
import { z } from 'zod';

const name = z.string().nullish();
const whole = z.int().nullish();
const date = z.object({ year: whole, month: whole, day: whole });
/** In a recurring event, a pair is a range whose open ends are null. */
const dateBit = z.union([whole, z.tuple([whole, whole])]).optional();
const pattern = z.object({ year: dateBit, month: dateBit, day: dateBit }).nullish();

export const foreignEvent = z.object({
  name,
  description: name,
  note: name,
  date: pattern,
  end: pattern,
  category: name,
});
export type ForeignEvent = z.infer<typeof foreignEvent>;

export const foreignCalendar = z.object({
  id: name,
  name,
  description: name,
  static: z.object({
    firstWeekDay: whole,
    offset: whole,
    overflow: z.boolean().nullish(),
    weekdays: z.array(z.object({ name })),
    months: z.array(z.object({ name, type: name, length: z.int(), interval: whole })),
    leapDays: z
      .array(
        z.object({
          name,
          /** The month, from 0. */
          timespan: z.int(),
          intercalary: z.boolean().nullish(),
          offset: whole,
          interval: z.array(z.object({ interval: z.int(), exclusive: z.boolean().nullish() })),
        }),
      )
      .default([]),
    moons: z.array(z.object({ name, cycle: z.number(), offset: z.number().nullish() })).default([]),
    eras: z.array(z.object({ name, format: name, date: date.nullish() })).default([]),
  }),
  current: date.nullish(),
  categories: z.array(z.object({ id: name, name })).default([]),
  events: z.array(z.unknown()).default([]),
});
export type ForeignCalendar = z.infer<typeof foreignCalendar>;

export const pluginData = z.object({
  calendars: z.array(z.unknown()).default([]),
  defaultCalendar: name,
});
