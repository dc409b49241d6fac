import type { Charts } from '#shared/rules/chart.ts';
import { chanceOf, withOdds } from '#shared/rules/dice/infinite.ts';
import { type Figure, figure, overridden, sumOf } from '#shared/rules/figure.ts';
import { bonusFrom, potential, potentialFrom } from '../formulas/beings.ts';
import { shift } from '../formulas/crossing.ts';
import { chaosTerm } from '../formulas/occult.ts';
import {
  type Being,
  movement,
  plus,
  SECONDARY_STATS,
  speciesOf,
} from '../formulas/secondaryStats.ts';
import { primaryOf } from '../charts/skills.ts';
import {
  applyFormula,
  PRIMARIES,
  type Primary,
  PRIMARY_SKILLS,
  PRIMARY_STATS,
  type PrimaryStat,
  STAT_FORMULAS,
  STAT_NAMES,
  type Stats,
} from '../charts/stats.ts';
import { type Grant, grantsOf } from './grants.ts';
import { type CharacterSheet, currentStats, levelOf } from '../sheets/character.ts';

export const rankKey = (skill: string): string => `rank.${skill}`;
export const chanceKey = (skill: string): string => `chance.${skill}`;
export const potentialKey = (stat: string): string => `potential.${stat}`;

/** The skill that a key names, if it is the key of a rank. */
export function rankedSkill(key: string): string | undefined {
  return key.startsWith(rankKey('')) ? key.slice(rankKey('').length) : undefined;
}

/** The skills that are on the sheet, granted by another, or given a rank by the Arbiter. */
export function trainedSkills(sheet: CharacterSheet, grants = grantsOf(sheet)): string[] {
  const held = Object.keys(sheet.skills).filter((name) => levelOf(sheet, name) > 0);
  const granted = grants.map((grant) => grant.skill);
  const decreed = Object.keys(sheet.overrides).flatMap((key) => rankedSkill(key) ?? []);
  return [...new Set([...held, ...granted, ...decreed])];
}

/** The highest that training can raise a stat. */
export function potentialOf(sheet: CharacterSheet, charts: Charts, stat: PrimaryStat): number {
  const start = sheet.stats[stat];
  if (start === undefined) return Infinity;
  return (
    sheet.overrides[potentialKey(stat)] ??
    potentialFrom(start, speciesOf(sheet.species, charts)(stat).value)
  );
}

/** How many spells someone can remember, or personal Webs they can keep. */
export function limitOn(sheet: CharacterSheet, key: 'spells' | 'personalWebs'): Figure | undefined {
  const limit = applyFormula(STAT_FORMULAS[key], currentStats(sheet));
  return limit && overridden(limit, sheet.overrides[key]);
}

export function beingOf(sheet: CharacterSheet, charts: Charts): Being {
  const { species, powRoll, development } = sheet;
  return { stats: currentStats(sheet), species: speciesOf(species, charts), powRoll, development };
}

/** Everything that follows from a character sheet. An override flows into what depends on it. */
export class Character {
  readonly sheet: CharacterSheet;
  readonly charts: Charts;
  readonly stats: Stats;
  readonly being: Being;

  readonly #grants: Grant[];
  /** The skill levels that are held under each primary. */
  readonly #levels: Partial<Record<Primary, number>> = {};
  readonly #primaries: Partial<Record<Primary, Figure>> = {};
  #core?: Record<string, Figure>;
  #trained?: string[];

  constructor(sheet: CharacterSheet, charts: Charts) {
    this.sheet = sheet;
    this.charts = charts;
    this.being = beingOf(sheet, charts);
    this.stats = this.being.stats;
    this.#grants = grantsOf(sheet);

    for (const name of Object.keys(sheet.skills)) {
      const primary = this.primaryOf(name);
      if (primary) this.#levels[primary] = (this.#levels[primary] ?? 0) + levelOf(sheet, name);
    }
  }

  /** Secondary stats and primary skills, by their letters; absent while a stat is blank. */
  get core(): Record<string, Figure> {
    if (this.#core) return this.#core;
    const core: Record<string, Figure> = {};
    for (const [key, calculate] of Object.entries(SECONDARY_STATS))
      this.#keep(core, key, calculate(this.being));
    for (const key of PRIMARIES) {
      const primary = this.#primary(key);
      if (primary) core[key] = primary;
    }
    return (this.#core = core);
  }

  get trained(): readonly string[] {
    return (this.#trained ??= trainedSkills(this.sheet, this.#grants));
  }

  knows(skill: string): boolean {
    return this.trained.includes(skill);
  }

  primaryOf(skill: string): Primary | undefined {
    return primaryOf(this.sheet, skill, this.charts);
  }

  grantedBy(skill: string): string | undefined {
    return this.#grants.find((grant) => grant.skill === skill)?.from;
  }

  rank(skill: string): Figure {
    let best = this.#rankAtLevel(skill, 'Skill level', levelOf(this.sheet, skill));
    for (const { from, level } of this.#grants.filter((grant) => grant.skill === skill)) {
      const granted =
        level === undefined
          ? sumOf(best.label, `Works at the rank of ${from}`, { [from]: this.rank(from).value })
          : this.#rankAtLevel(skill, `Level granted by ${from}`, level);
      if (granted.value > best.value) best = granted;
    }
    best.section = '4.03';
    return overridden(best, this.sheet.overrides[rankKey(skill)]);
  }

  /** The chance at DF 0 in a realm of the given level. */
  chance(skill: string, level: number | null): Figure {
    const result = this.#plainChance(skill, this.rank(skill).value, level);
    const named = { ...result, label: `${skill} chance` };
    return withOdds(overridden(named, this.sheet.overrides[chanceKey(skill)]));
  }

  /** Potentials, ways of moving and the limits on spells, by key. */
  extras(): Record<string, Figure> {
    const figures: Record<string, Figure> = {};
    for (const stat of PRIMARY_STATS) {
      const start = this.sheet.stats[stat];
      if (start === undefined) continue;
      const result = potential.run({ stat: start, speciesMax: this.being.species(stat).value });
      const label = `${STAT_NAMES[stat]} potential`;
      this.#keep(figures, potentialKey(stat), { ...result.potential, label });
    }
    for (const mode of ['fly', 'swim', 'climb'] as const) {
      this.#keep(figures, mode, movement(mode, this.being, this.sheet.overrides.MR));
    }
    for (const key of ['spells', 'personalWebs'] as const) {
      const limit = limitOn(this.sheet, key);
      if (limit) figures[key] = limit;
    }
    return figures;
  }

  #keep(figures: Record<string, Figure>, key: string, result: Figure | undefined): void {
    if (result) figures[key] = overridden(result, this.sheet.overrides[key]);
  }

  #primary(key: Primary): Figure | undefined {
    if (!this.#primaries[key]) {
      const levels = this.#levels[key] ?? 0;
      const bonus = { label: `Bonus for ${levels} SL`, value: bonusFrom(levels) };
      const base = applyFormula(PRIMARY_SKILLS[key], this.stats);
      this.#keep(this.#primaries, key, plus(base, '1 for each 25 SL', bonus));
    }
    return this.#primaries[key];
  }

  #rankAtLevel(skill: string, source: string, level: number): Figure {
    const primary = this.primaryOf(skill);
    const base = primary && this.#primary(primary);
    const missing = primary ? `${primary} (its stats are blank)` : 'No primary skill chosen';
    return sumOf(`${skill} rank`, 'Skill level + primary skill', [
      { label: source, value: level },
      base ? { label: primary, value: base.value } : { label: missing, value: 0 },
    ]);
  }

  #plainChance(skill: string, rank: number, chaos: number | null): Figure {
    if (skill === 'Shift') return shift.run({ rank, chaos, breach: false }).chance;
    if (skill === 'JOAT') {
      const text = 'Half the rank, in place of any skill that is not occult';
      return { ...figure('', Math.floor(rank / 2), text, { SR: rank }), section: '8.05' };
    }
    if (this.primaryOf(skill) !== 'OCC') {
      return { ...chanceOf('', 'The rank, before any DF', { SR: rank }), section: '4.03' };
    }
    const text =
      skill === 'Summoning'
        ? 'SR + C/O for an event; for beings and things the steps replace C/O'
        : 'SR + C/O';
    return { ...chanceOf('', text, { SR: rank, ...chaosTerm(chaos) }), section: '8.09' };
  }
}
