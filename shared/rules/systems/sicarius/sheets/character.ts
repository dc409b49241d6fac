import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import { requiredText, rowId, wholeNumber } from '#shared/values.ts';
import { age } from '#shared/rules/calendar/calendar.ts';
import { instant } from '#shared/model/instant.ts';
import { COMPONENT_NAMES } from '../charts/components.ts';
import { amount, percentile, signed, skillLevel, stat } from '../inputs.ts';
import { playFields } from './playFields.ts';
import { skillName } from '../charts/skills.ts';
import { PRIMARIES, STAT_NAMES, STATS, type Stats } from '../charts/stats.ts';
import { gear } from './fightingFields.ts';

export const COMBAT_PRIMARIES = ['MEL', 'MIS', 'THR'] as const;
const gain = (label: string): z.ZodNumber => wholeNumber(`The gain in ${label}`, -999, 999);
const override = signed('An override');

const distinct = (items: unknown[]): boolean => new Set(items).size === items.length;

const skill = z.looseObject({
  bought: skillLevel.optional(),
  gained: skillLevel.optional(),
  /** For a skill that the book does not list. */
  primary: z.enum(PRIMARIES).optional(),
  /** Inborn occult skills are free of the IN + 10 cap. */
  natural: z.boolean().optional(),
});

export const characterSheet = z.looseObject({
  species: requiredText('Species', 80).optional(),
  background: requiredText('Background', 80).optional(),
  /** The age that set the starting points. */
  startingAge: age.optional(),
  /** As they were at creation; potentials come from these. */
  stats: z.looseObject(mapValues(STAT_NAMES, (_, key) => stat(key).optional())).default({}),
  statGains: z.looseObject(mapValues(STAT_NAMES, (_, key) => gain(key).optional())).default({}),
  powRoll: percentile('The POW roll').optional(),
  development: z.looseObject({ LD: gain('LD').optional(), PD: gain('PD').optional() }).default({}),
  skills: z
    .record(skillName, skill)
    .refine((skills) => Object.keys(skills).length <= 1000, 'A sheet holds at most 1,000 skills.')
    .default({}),
  /** Which primary takes the background's first, second and third Combat number. */
  combatOrder: z
    .array(z.enum(COMBAT_PRIMARIES))
    .length(3)
    .refine(distinct, 'Each Combat number goes on a different primary skill.')
    .optional(),
  /** Which components take the background's first, second and third Magna Artium number. */
  componentOrder: z
    .array(z.enum(COMPONENT_NAMES))
    .length(3)
    .refine(distinct, 'Each Magna Artium number goes on a different component.')
    .optional(),
  /** Points below normal, so that a change of stats leaves the unhurt unhurt. */
  lost: z
    .looseObject({
      LIF: signed('LIF').optional(),
      POW: signed('POW').optional(),
      LU: signed('Luck').optional(),
    })
    .default({}),
  ...playFields,
  gear: gear.optional(),
  /** The realm that a summoned being can be sent back to. */
  summonedFrom: rowId.optional(),
  /** A Summoner's hiding: its margin comes off every summoning of them until it ends. */
  hiding: z.looseObject({ margin: amount('The margin of hiding'), until: instant }).optional(),
  fatigue: amount('Fatigue').optional(),
  karm: amount('Karm').optional(),
  /** By the key of the figure. */
  overrides: z.record(z.string(), override).default({}),
});
export type CharacterSheet = z.infer<typeof characterSheet>;
export type Skill = z.infer<typeof skill>;

export function skillOf(sheet: CharacterSheet, name: string): Skill | undefined {
  return Object.hasOwn(sheet.skills, name) ? sheet.skills[name] : undefined;
}

export function levelOf(sheet: CharacterSheet, name: string): number {
  const held = skillOf(sheet, name);
  return (held?.bought ?? 0) + (held?.gained ?? 0);
}

export function currentStats(sheet: CharacterSheet): Stats {
  const stats: Stats = {};
  for (const key of STATS) {
    const start = sheet.stats[key];
    if (start !== undefined) stats[key] = start + (sheet.statGains[key] ?? 0);
  }
  return stats;
}
