import { z } from 'zod';
import { wholeNumber } from '../../../values.ts';
import type { Charts } from '../../chart.ts';
import { Dice } from '../../dice/random.ts';
import { levelCost } from '../beings.ts';
import { skillCap } from '../character/caps.ts';
import { NATIVE_SPEAK_LEVEL, pointBudget, PointBuy } from '../character/points.ts';
import { characterSheet, type CharacterSheet } from '../character/sheet.ts';
import { speciesChart } from '../charts.ts';
import { techLevel } from '../../../model/entry.ts';
import { type Species, speciesOf } from '../secondary.ts';
import { joinSkill } from '../skills.ts';
import { PRIMARY_STATS, type Stats } from '../stats.ts';
import { type Calling, CALLINGS, LEAST_TECH, PASTIMES } from './callings.ts';
import { rollName } from './names.ts';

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
    species: z.enum([...speciesChart.rows.keys()]).optional(),
    background: z.enum([...CALLINGS.keys()]).optional(),
    youngest: wholeNumber('The youngest age', 10, 1000),
    oldest: wholeNumber('The oldest age', 10, 1000),
    competence: z.enum(Object.keys(COMPETENCE) as [keyof typeof COMPETENCE]),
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

function rollStats(
  dice: Dice,
  species: Species,
  calling: Calling,
  options: GeneratorOptions,
): Stats {
  const rolls = PRIMARY_STATS.map(() =>
    Math.round((dice.roll(100) + dice.roll(100) + dice.roll(100)) / 3),
  );
  // Free assignment: the best rolls go to the stats that the calling needs.
  const best = calling.stats.map(() => rolls.splice(rolls.indexOf(Math.max(...rolls)), 1)).flat();
  const order = [
    ...calling.stats,
    ...PRIMARY_STATS.filter((stat) => !calling.stats.includes(stat)),
  ];
  const stats: Stats = {};
  for (const [index, stat] of order.entries()) {
    const second = index < COMPETENCE[options.competence].secondRolls ? dice.roll(100) : 0;
    const percent = Math.max([...best, ...rolls][index] ?? 1, second);
    stats[stat] = Math.max(1, Math.round((percent * species(stat).value) / 100));
  }
  const masses = [species('Least MAS').value, species('Most MAS').value];
  return {
    ...stats,
    MAS: dice.between(Math.min(...masses), Math.max(...masses)),
    TL: options.techLevel,
  };
}

/** The level at which a generated skill stops, so that the old are broad and not superhuman. */
const TOP_LEVEL = 95;

const PASSES_TO_FULL_SHARE = 100;

function buySkills(
  dice: Dice,
  sheet: CharacterSheet,
  calling: Calling,
  options: GeneratorOptions,
  charts: Charts,
): CharacterSheet {
  const exists = (skill: string): boolean => (LEAST_TECH.get(skill) ?? 0) <= options.techLevel;
  const trade = calling.skills.map((group) => dice.pick(group.filter(exists)));
  const pastimes = Array.from(
    { length: 2 + Math.floor(Math.min(sheet.startingAge ?? 0, 80) / 12) },
    () => dice.pick(PASTIMES),
  );
  const chosen = [...new Set([...trade, ...pastimes])];
  // Each skill's share, as a percentage of its cap: most for the trade's first, least for pastimes.
  const weights = chosen.map(
    (name, index) => (trade.includes(name) ? 90 - 6 * index : 35) + dice.between(-10, 10),
  );

  // The cost numbers are placed once, by the intended spread, and stored as the NPC's choice.
  const intended = Object.fromEntries(chosen.map((name, i) => [name, { bought: weights[i] }]));
  const prices = PointBuy.of({ ...sheet, skills: intended }, charts);
  if (!prices) return sheet;
  const wants = chosen.map((name, index) => ({
    name,
    weight: weights[index] ?? 1,
    price: prices.multiplier(name).value,
    cap: Math.min(TOP_LEVEL, skillCap(sheet, sheet.stats, name)?.level ?? TOP_LEVEL),
    level: 0,
  }));

  let points =
    ((pointBudget(sheet)?.value ?? 0) * COMPETENCE[options.competence].percentSpent) / 100;
  // Each pass raises every skill a little further towards its share, until none can be afforded.
  for (let pass = 1, open = true; open; pass += 1) {
    open = false;
    for (const want of wants) {
      const cost = (levelCost(want.level + 1) - levelCost(want.level)) * want.price;
      if (want.level >= want.cap || cost > points) continue;
      open = true;
      if (want.level * 100 * PASSES_TO_FULL_SHARE >= want.weight * want.cap * pass) continue;
      want.level += 1;
      points -= cost;
    }
  }

  const bought = wants
    .filter(({ level }) => level > 0)
    .map(({ name, level }) => [name, { bought: level }]);
  const native = [joinSkill('Speak', options.language), { bought: NATIVE_SPEAK_LEVEL }];
  const { combatOrder, componentOrder } = prices;
  return { ...sheet, combatOrder, componentOrder, skills: Object.fromEntries([...bought, native]) };
}

const blankSheet = characterSheet.parse({});
const SPECIES_ODDS = [...speciesChart.rows.keys()].flatMap((name, index) =>
  Array<string>(index === 0 ? 7 : 1).fill(name),
);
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
    kept('origin', 'stats', 'skills')?.sheet.species ?? options.species ?? dice.pick(SPECIES_ODDS);
  const background =
    kept('origin', 'skills')?.sheet.background ??
    options.background ??
    dice.pick([...CALLINGS.keys()]);
  const age = kept('origin', 'skills')?.age ?? dice.between(options.youngest, options.oldest);
  const calling = CALLINGS.get(background) ?? { stats: [], skills: [] };

  let name = kept('name')?.name ?? rollName(species, dice);
  for (let tries = 0; !kept('name') && taken.has(name) && tries < TRIES; tries += 1) {
    name = rollName(species, dice);
  }
  taken.add(name);

  const { stats, powRoll } = kept('stats')?.sheet ?? {
    stats: rollStats(dice, speciesOf(species, charts), calling, options),
    powRoll: dice.roll(100),
  };
  const person = {
    name,
    age,
    daysSinceBirthday: kept('origin')?.daysSinceBirthday ?? dice.between(0, 364),
  };
  const skilled = kept('skills')?.sheet;
  if (skilled)
    return { ...person, sheet: { ...skilled, stats: fitToSkills(stats, skilled), powRoll } };
  const sheet = { ...blankSheet, species, background, startingAge: age, stats, powRoll };
  return { ...person, sheet: buySkills(dice, sheet, calling, options, charts) };
}

/** Raises IN as far as locked occult skills need to stay under their cap. */
function fitToSkills(stats: Stats, sheet: CharacterSheet): Stats {
  const excess = Object.entries(sheet.skills).map(
    ([name, { bought = 0 }]) => bought - (skillCap(sheet, stats, name)?.level ?? bought),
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
