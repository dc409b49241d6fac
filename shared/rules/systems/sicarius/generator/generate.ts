import { z } from 'zod';
import { keysOf, wholeNumber } from '#shared/values.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { skillCap } from '../character/caps.ts';
import { characterSheet, type CharacterSheet } from '../sheets/character.ts';
import { backgroundChart, HUMAN, speciesChart } from '../charts/characters.ts';
import type { Stats } from '../charts/stats.ts';
import { callingOf } from './callings.ts';
import { rollName } from './names.ts';
import { buySkills, withInbornSkills } from './skills.ts';
import { rollStats } from './stats.ts';
import { techLevel } from '../inputs.ts';

/** How many stats get the book's optional second roll, and how much of the budget is spent. */
export const COMPETENCE = {
  Green: { secondRolls: 0, percentSpent: 50 },
  Capable: { secondRolls: 0, percentSpent: 100 },
  Seasoned: { secondRolls: 2, percentSpent: 100 },
  Exceptional: { secondRolls: 5, percentSpent: 100 },
};

export const generatorOptions = z
  .object({
    count: wholeNumber('The number of NPCs', 1, 500),
    seed: wholeNumber('The seed', 0, 999_999_999),
    /** Left out, each NPC draws their own. */
    species: z.string().optional(),
    background: z.string().optional(),
    youngest: wholeNumber('The youngest age', 10, 1000),
    oldest: wholeNumber('The oldest age', 10, 1000),
    competence: z.enum(keysOf(COMPETENCE)),
    techLevel: techLevel.default(30),
    language: z.string().default('Common'),
  })
  .refine(({ youngest, oldest }) => youngest <= oldest, 'The youngest age is above the oldest.');
export type GeneratorOptions = z.infer<typeof generatorOptions>;

export interface Npc {
  name: string;
  age: number;
  daysSinceBirthday: number;
  sheet: CharacterSheet;
}

export const PARTS = ['name', 'origin', 'stats', 'skills'] as const;
export type Part = (typeof PARTS)[number];

export interface Lock {
  npc: Npc;
  parts: Part[];
}

const blankSheet = characterSheet.parse({});

function drawSpecies(dice: Dice, charts: Charts): string {
  const rows = charts.rows(speciesChart);
  const lots = rows.flatMap((name) =>
    Array<string>(charts.cell(speciesChart, name, 'Frequency').value).fill(name),
  );
  return dice.pick(lots.length > 0 ? lots : rows);
}

/** How often to look for a name that is not taken. */
const TRIES = 50;

function generateNpc(
  dice: Dice,
  options: GeneratorOptions,
  charts: Charts,
  taken: Set<string>,
  lock?: Lock,
): Npc {
  const kept = (...parts: Part[]): Npc | undefined =>
    parts.some((part) => lock?.parts.includes(part)) ? lock?.npc : undefined;

  // Stats are only legal for their species, and skills for their background and age.
  const species =
    kept('origin', 'stats', 'skills')?.sheet.species ??
    options.species ??
    drawSpecies(dice, charts);
  const isCreature = charts.text(speciesChart, species, 'Kind') === 'Creature';
  const background = isCreature
    ? undefined
    : (kept('origin', 'skills')?.sheet.background ??
      options.background ??
      dice.pick(charts.rows(backgroundChart)));
  const age = kept('origin', 'skills')?.age ?? dice.between(options.youngest, options.oldest);
  const calling = callingOf(charts.baseOf(backgroundChart, background));

  const competence = COMPETENCE[options.competence];

  const newName = (): string =>
    isCreature
      ? `${species} ${taken.size + 1}`
      : rollName(charts.baseOf(speciesChart, species) ?? HUMAN, dice);
  let name = kept('name')?.name ?? newName();
  for (let tries = 0; !kept('name') && taken.has(name) && tries < TRIES; tries += 1) {
    name = newName();
  }
  taken.add(name);

  const { stats, powRoll } = kept('stats')?.sheet ?? {
    stats: {
      ...rollStats(dice, charts, species, { ...calling, ...competence }),
      TL: isCreature ? 0 : options.techLevel,
    },
    powRoll: dice.roll(100),
  };
  const person = {
    name,
    age,
    daysSinceBirthday: kept('origin')?.daysSinceBirthday ?? dice.between(0, 364),
  };
  const skilled = kept('skills')?.sheet;
  if (skilled)
    return {
      ...person,
      sheet: { ...skilled, stats: fitToSkills(stats, skilled, charts), powRoll },
    };
  const sheet = { ...blankSheet, species, background, startingAge: age, stats, powRoll };
  const trained = isCreature
    ? sheet
    : buySkills(dice, sheet, calling, { ...options, ...competence }, charts);
  return { ...person, sheet: withInbornSkills(trained, charts) };
}

/** Raises IN as far as locked occult skills need to stay under their cap. */
function fitToSkills(stats: Stats, sheet: CharacterSheet, charts: Charts): Stats {
  const excess = Object.entries(sheet.skills).map(
    ([name, { bought = 0 }]) => bought - (skillCap(sheet, stats, name, charts)?.level ?? bought),
  );
  return { ...stats, IN: (stats.IN ?? 0) + Math.max(0, ...excess) };
}

/** The same options and locks always give the same NPCs. Locks go by position in the list. */
export function generateNpcs(
  options: GeneratorOptions,
  charts: Charts,
  locks = new Map<number, Lock>(),
): Npc[] {
  const seeds = new Dice(options.seed);
  const taken = new Set(
    [...locks.values()].filter(({ parts }) => parts.includes('name')).map(({ npc }) => npc.name),
  );
  return Array.from({ length: options.count }, (_, index) =>
    generateNpc(new Dice(seeds.between(0, 2 ** 31 - 1)), options, charts, taken, locks.get(index)),
  );
}
