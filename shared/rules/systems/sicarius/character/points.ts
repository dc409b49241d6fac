import { maxBy, sumBy } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import { type Figure, overridden, sumOf, type Term } from '#shared/rules/figure.ts';
import { levelCost, startingPoints } from '../formulas/beings.ts';
import { backgroundChart, COMBAT_SLOTS, COMPONENT_SLOTS } from '../charts/characters.ts';
import { COMPONENT_NAMES, type Component, isComponent } from '../charts/components.ts';
import { primaryOf, splitSkill } from '../charts/skills.ts';
import { type CharacterSheet, COMBAT_PRIMARIES } from '../sheets/character.ts';

export const NATIVE_SPEAK_LEVEL = 60;
type CombatPrimary = (typeof COMBAT_PRIMARIES)[number];

/** What a character's skill levels cost under their background. */
export class PointBuy {
  readonly combatOrder: CombatPrimary[];
  readonly componentOrder: Component[];
  readonly #sheet: CharacterSheet;
  readonly #charts: Charts;

  /** Undefined unless the sheet's background is on the chart. */
  static of(sheet: CharacterSheet, charts: Charts): PointBuy | undefined {
    return charts.find(backgroundChart, sheet.background) && new PointBuy(sheet, charts);
  }

  private constructor(sheet: CharacterSheet, charts: Charts) {
    this.#sheet = sheet;
    this.#charts = charts;
    this.combatOrder =
      sheet.combatOrder ??
      this.#cheapest(COMBAT_SLOTS, [...COMBAT_PRIMARIES], (name) => primaryOf(sheet, name, charts));
    this.componentOrder =
      sheet.componentOrder ??
      this.#cheapest(COMPONENT_SLOTS.slice(0, 3), COMPONENT_NAMES, (name) => name);
  }

  slot(column: string): Term {
    return this.#charts.term(column, backgroundChart, this.#sheet.background ?? '', column);
  }

  /** A skill of no known primary costs its plain price. */
  multiplier(skill: string): Term {
    if (isComponent(skill)) {
      return this.slot(COMPONENT_SLOTS[this.componentOrder.indexOf(skill)] ?? 'MA rest');
    }
    const primary = primaryOf(this.#sheet, skill, this.#charts);
    if (!primary) return { label: 'No primary', value: 1, house: true };
    return this.slot(COMBAT_SLOTS[this.combatOrder.indexOf(primary as CombatPrimary)] ?? primary);
  }

  /** The bought levels, of which those of the native tongue are free. */
  purchases(): { name: string; level: number; free: number; multiplier: Term }[] {
    const bought = this.#bought();
    const tongues = bought.filter(({ name }) => splitSkill(name).base === 'Speak');
    const native = maxBy(tongues, ({ level }) => level);
    return bought.map((skill) => ({
      ...skill,
      free: skill === native ? Math.min(skill.level, NATIVE_SPEAK_LEVEL) : 0,
      multiplier: this.multiplier(skill.name),
    }));
  }

  spent(): Figure {
    const terms = this.purchases().map(({ name, level, free, multiplier: { value, house } }) => ({
      label: `${name} ${level}${free ? `, ${free} free` : ''} × ${value}`,
      value: (levelCost(level) - levelCost(free)) * value,
      house,
    }));
    const text = "For each skill: (1 a level to 50, 2 to 80, then 3) × the background's multiplier";
    const total = { ...sumOf('Points spent', text, terms), section: '8.00' };
    return overridden(total, this.#sheet.overrides.pointsSpent);
  }

  #bought(): { name: string; level: number }[] {
    return Object.entries(this.#sheet.skills)
      .map(([name, { bought = 0 }]) => ({ name, level: bought }))
      .filter(({ level }) => level > 0);
  }

  /** Until the player chooses, the lowest numbers go where the most points were spent. */
  #cheapest<Option>(
    slots: string[],
    options: Option[],
    optionOf: (skill: string) => unknown,
  ): Option[] {
    const bought = this.#bought();
    const cost = (option: Option): number =>
      sumBy(bought, ({ name, level }) => (optionOf(name) === option ? levelCost(level) : 0));
    const dearestFirst = options.toSorted((a, b) => cost(b) - cost(a));
    const lowestFirst = slots.toSorted((a, b) => this.slot(a).value - this.slot(b).value);
    return slots.map((slot) => dearestFirst[lowestFirst.indexOf(slot)] as Option);
  }
}

export function pointBudget(sheet: CharacterSheet): Figure | undefined {
  if (sheet.startingAge === undefined) return undefined;
  const { points } = startingPoints.run({ age: sheet.startingAge });
  const terms = points.terms.filter((term) => term.value !== 0);
  return overridden({ ...points, terms }, sheet.overrides.points);
}
