import { maxBy } from 'es-toolkit';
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
  readonly #sheet: CharacterSheet;
  readonly #charts: Charts;
  readonly #bought: { name: string; level: number }[];
  #combatOrder?: CombatPrimary[];
  #componentOrder?: Component[];

  /** Undefined unless the sheet's background is on the chart. */
  static of(sheet: CharacterSheet, charts: Charts): PointBuy | undefined {
    return charts.find(backgroundChart, sheet.background) && new PointBuy(sheet, charts);
  }

  private constructor(sheet: CharacterSheet, charts: Charts) {
    this.#sheet = sheet;
    this.#charts = charts;
    this.#bought = Object.entries(sheet.skills)
      .map(([name, { bought = 0 }]) => ({ name, level: bought }))
      .filter(({ level }) => level > 0);
    this.#combatOrder = sheet.combatOrder;
    this.#componentOrder = sheet.componentOrder;
  }

  get combatOrder(): CombatPrimary[] {
    return (this.#combatOrder ??= this.#cheapest(COMBAT_SLOTS, [...COMBAT_PRIMARIES], (name) =>
      primaryOf(this.#sheet, name, this.#charts),
    ));
  }

  get componentOrder(): Component[] {
    const slots = COMPONENT_SLOTS.slice(0, 3);
    return (this.#componentOrder ??= this.#cheapest(slots, COMPONENT_NAMES, (name) => name));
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
    const tongues = this.#bought.filter(({ name }) => splitSkill(name).base === 'Speak');
    const native = maxBy(tongues, ({ level }) => level);
    return this.#bought.map(({ name, level }) => ({
      name,
      level,
      free: name === native?.name ? Math.min(level, NATIVE_SPEAK_LEVEL) : 0,
      multiplier: this.multiplier(name),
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

  /** Until the player chooses, the lowest numbers go where the most points were spent. */
  #cheapest<Option>(
    slots: string[],
    options: Option[],
    optionOf: (skill: string) => unknown,
  ): Option[] {
    const costs = new Map<unknown, number>();
    for (const { name, level } of this.#bought) {
      const option = optionOf(name);
      costs.set(option, (costs.get(option) ?? 0) + levelCost(level));
    }
    const dearestFirst = options.toSorted((a, b) => (costs.get(b) ?? 0) - (costs.get(a) ?? 0));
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
