import { z } from 'zod';
import { keysOf, wholeNumber } from '#shared/values.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import type { Setting } from '#shared/rules/generator.ts';
import { characterSheet, type CharacterSheet } from '../sheets/character.ts';
import { backgroundChart, HUMAN, isCreature, speciesChart } from '../charts/characters.ts';
import { callingOf } from './callings.ts';
import { withGear } from './gear.ts';
import { rollName } from './names.ts';
import { buySkills, fitToSkills, withInbornSkills } from './skills.ts';
import { chooseSpells } from './spells.ts';
import { rollStats } from './stats.ts';
import { USUAL_TECH } from '../sheets/realm.ts';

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
    language: z.string().optional(),
  })
  .refine(({ youngest, oldest }) => youngest <= oldest, 'The youngest age is above the oldest.');
export type GeneratorOptions = z.infer<typeof generatorOptions>;

/** What is asked of one NPC. */
export type Wish = Omit<GeneratorOptions, 'count' | 'seed'> & { familyName?: string };

export interface Npc {
  name: string;
  age: number;
  daysSinceBirthday: number;
  sheet: CharacterSheet;
  spells: string[];
}

export const PARTS = ['name', 'origin', 'stats', 'skills'] as const;
export type Part = (typeof PARTS)[number];

export interface Lock {
  npc: Npc;
  parts: Part[];
}

const blankSheet = characterSheet.parse({});

export function drawSpecies(dice: Dice, charts: Charts): string {
  const rows = charts.rows(speciesChart);
  const lots = rows.flatMap((name) =>
    Array<string>(charts.cell(speciesChart, name, 'Frequency').value).fill(name),
  );
  return dice.pick(lots.length > 0 ? lots : rows);
}

/** How often to look for a name that is not taken. */
const TRIES = 50;

export function generateNpc(
  dice: Dice,
  options: Wish,
  setting: Setting,
  taken = new Set<string>(),
  lock?: Lock,
): Npc {
  const { charts, realm: { techLevel = USUAL_TECH } = {} } = setting;
  const kept = (...parts: Part[]): Npc | undefined =>
    parts.some((part) => lock?.parts.includes(part)) ? lock?.npc : undefined;

  // Stats are only legal for their species, and skills for their background and age.
  const species =
    kept('origin', 'stats', 'skills')?.sheet.species ??
    options.species ??
    drawSpecies(dice, charts);
  const isWild = isCreature(species, charts);
  const background = isWild
    ? undefined
    : (kept('origin', 'skills')?.sheet.background ??
      options.background ??
      dice.pick(charts.rows(backgroundChart)));
  const age = kept('origin', 'skills')?.age ?? dice.between(options.youngest, options.oldest);
  const calling = callingOf(charts.baseOf(backgroundChart, background));

  const competence = COMPETENCE[options.competence];

  const newName = (): string =>
    isWild
      ? `${species} ${taken.size + 1}`
      : rollName(charts.baseOf(speciesChart, species) ?? HUMAN, dice, setting, options.familyName);
  let name = kept('name')?.name ?? newName();
  for (let tries = 0; !kept('name') && taken.has(name) && tries < TRIES; tries += 1) {
    name = newName();
  }
  taken.add(name);

  const { stats, powRoll } = kept('stats')?.sheet ?? {
    stats: {
      ...rollStats(dice, charts, species, { ...calling, ...competence }),
      TL: isWild ? 0 : techLevel,
    },
    powRoll: dice.roll(100),
  };
  const person = {
    name,
    age,
    daysSinceBirthday: kept('origin')?.daysSinceBirthday ?? dice.between(0, 364),
  };
  const skilled = kept('skills');
  if (skilled && kept('stats')) return { ...person, sheet: skilled.sheet, spells: skilled.spells };

  const untrained = { ...blankSheet, species, background, startingAge: age, stats, powRoll };
  const training = { techLevel, language: options.language ?? 'Common', ...competence };
  const trained = skilled
    ? {
        ...skilled.sheet,
        gear: undefined,
        stats: fitToSkills(stats, skilled.sheet, charts),
        powRoll,
      }
    : withInbornSkills(
        isWild ? untrained : buySkills(dice, untrained, calling, training, charts),
        charts,
      );
  const sheet = isWild ? trained : withGear(dice, trained, charts);
  return { ...person, sheet, spells: chooseSpells(dice, sheet, setting) };
}

/** The same options and locks always give the same NPCs. Locks go by position in the list. */
export function generateNpcs(
  options: GeneratorOptions,
  setting: Setting,
  locks = new Map<number, Lock>(),
): Npc[] {
  const seeds = new Dice(options.seed);
  const taken = new Set(
    [...locks.values()].filter(({ parts }) => parts.includes('name')).map(({ npc }) => npc.name),
  );
  return Array.from({ length: options.count }, (_, index) =>
    generateNpc(new Dice(seeds.between(0, 2 ** 31 - 1)), options, setting, taken, locks.get(index)),
  );
}
