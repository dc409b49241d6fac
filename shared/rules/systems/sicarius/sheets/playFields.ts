import { z } from 'zod';
import { keysOf, requiredText, rowId, wholeNumber } from '#shared/values.ts';
import { instant } from '#shared/model/instant.ts';
import { amount, link, signed } from '../inputs.ts';
import { PRIMARY_STATS } from '../charts/stats.ts';

/** Another entry's id, as the key of a record. */
export const idKey = z.string().regex(/^[1-9]\d*$/, 'A key here is the id of an entry.');

const lastingEffect = z.looseObject({
  name: requiredText('The name of an effect', 300),
  /** Left out, it is permanent. */
  until: instant.optional(),
  /** On every roll, or only on `skill`, which may also name a stat. */
  bonus: signed('A bonus').optional(),
  skill: z.string().optional(),
  /** Percent faster or slower. */
  speed: signed('A change of speed').optional(),
  /** Added to a weapon's damage multiplier. */
  DM: amount('Extra DM').optional(),
  /** Taken off attempts to read the aura. */
  cloak: amount('A cloak').optional(),
  /** Taken off occult workings aimed at the bearer. */
  guard: amount('A guard').optional(),
  /** The level at which it lends the occult senses. */
  senses: amount('The level of the senses').optional(),
});
export type LastingEffect = z.infer<typeof lastingEffect>;

/** By what caused each, so that the same spell cast again takes its own place. */
export const lasting = z.record(z.string(), lastingEffect).optional();

/** An item or place that casters and Webs can draw POW from. */
export const powSource = z
  .looseObject({
    size: amount('The size of a POW source').default(500),
    perDay: amount('The POW that returns in a day').default(100),
    spent: amount('The POW drawn').default(0),
  })
  .optional();
export type PowSource = NonNullable<z.infer<typeof powSource>>;

export const USUAL_SLEEP = 8;

const routine = z.looseObject({
  sleep: wholeNumber('Hours of sleep', 0, 24).optional(),
  trains: z.enum(PRIMARY_STATS).optional(),
  alsoTrains: z.enum(PRIMARY_STATS).optional(),
  practises: requiredText('A skill', 80).optional(),
  regimen: z.enum(['labour', 'study']).optional(),
  /** The most POW that goes each day into the item being made, or else the spell being learned. */
  pow: amount('The POW for a day’s work').optional(),
  itemId: rowId.optional(),
  spellId: rowId.optional(),
});
export type Routine = z.infer<typeof routine>;

export const FIELDS = {
  Combat: ['MEL', 'MIS', 'THR', 'DEF'],
  Occult: ['OCC'],
  Social: ['SOC'],
  Learning: ['ACA'],
  'Stealth and acrobatics': ['STE', 'ARB'],
  'Hands and senses': ['CON', 'SEN'],
};
export const FIELD_NAMES = keysOf(FIELDS);

export const RUNES = ['Anark', 'Prime', 'Abyss', 'Unity', 'Mutari'] as const;
export type Rune = (typeof RUNES)[number];

const byWound = (label: string): z.ZodOptional<z.ZodNumber> => amount(label).optional();

/** What play adds to a character sheet. */
export const playFields = {
  /** How much of the lost LIF heals slowly: from heat or cold, and in bone or nerve. */
  wounds: z.looseObject({ burn: byWound('Burns'), bone: byWound('Broken bones') }).optional(),
  /** Hundredths of a point of healing, carried to the next day. */
  mending: z.partialRecord(z.enum(['flesh', 'burn', 'bone']), amount('Healing')).optional(),
  /** From POW at 0 until it is back at a tenth of normal. */
  coma: z.boolean().optional(),
  /** The damage that it can still absorb. One from a spell is `steady`, and does not fade. */
  shield: z
    .looseObject({
      absorbs: amount('The Shield'),
      until: instant,
      steady: z.boolean().optional(),
    })
    .optional(),
  lasting,
  /** In pounds. */
  load: amount('The load').optional(),
  routine: routine.optional(),
  /** POW put into workings since the morning. */
  spentToday: z.number().int().optional(),
  /** This week's increase rolls, by skill or trigger: true while waiting, false once made. */
  earned: z.record(z.string(), z.boolean()).optional(),
  meditation: z
    .looseObject({
      field: z.enum(FIELD_NAMES),
      bonus: amount('The bonus'),
      actions: amount('The actions'),
      until: instant,
    })
    .optional(),
  /** Whether the one roll to be born able to Mutate succeeded. */
  bornMutable: z.boolean().optional(),
  form: z
    .looseObject({ name: requiredText('A form'), percent: wholeNumber('Percent altered', 1, 100) })
    .optional(),
  links: z.record(idKey, link).optional(),
  /** `toLearn` is the relative level that is left. A `shelved` spell waits in a grimoire. */
  spells: z
    .record(
      idKey,
      z.looseObject({
        toLearn: amount('The level left to learn').optional(),
        taught: z.boolean().optional(),
        shelved: z.boolean().optional(),
        /** Higher for a spell that came into memory later. */
        order: z.number().optional(),
      }),
    )
    .optional(),
  /** What is left of the preparation for a casting that has just failed. */
  casting: z.looseObject({ spellId: rowId, preparation: amount('AP'), at: instant }).optional(),
  runes: z
    .partialRecord(
      z.enum(RUNES),
      z.looseObject({ failures: amount('Failures').optional(), twisted: z.boolean().optional() }),
    )
    .optional(),
};
