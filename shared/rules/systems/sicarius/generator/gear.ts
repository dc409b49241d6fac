import { maxBy, minBy, pickBy } from 'es-toolkit';
import type { Chart, Charts } from '#shared/rules/chart.ts';
import type { Dice } from '#shared/rules/dice/random.ts';
import { armourChart, poisonChart, shieldChart, weaponChart } from '../charts/armoury.ts';
import { chartPrimary, splitSkill } from '../charts/skills.ts';
import { type CharacterSheet, currentStats, levelOf } from '../sheets/character.ts';

/** By the name that it ships with. A hide is grown, so no Tech Level makes one. */
const ARMOUR_TECH = new Map([
  ['Mail', 20],
  ['Plate', 25],
  ['Ballistic vest', 55],
  ['Thick hide', Infinity],
]);

/** From here on, guns have put an end to metal armour. */
const GUNS_TECH = 50;

/** What one character can use without a penalty for Might or Tech Level. */
class Armoury {
  readonly #sheet: CharacterSheet;
  readonly #charts: Charts;
  readonly #might: number;
  readonly #tech: number;

  constructor(sheet: CharacterSheet, charts: Charts) {
    const { MI = 0, TL = 0 } = currentStats(sheet);
    this.#sheet = sheet;
    this.#charts = charts;
    this.#might = MI;
    this.#tech = TL;
  }

  weapons(ranged: boolean, ...heldIn: string[]): string[] {
    return this.#charts.rows(weaponChart).filter((row) => {
      const primary = chartPrimary(this.skillFor(row), this.#charts);
      return (
        heldIn.includes(this.heldIn(row)) &&
        (primary === 'MIS' || primary === 'THR') === ranged &&
        this.mightFor(row) <= this.#might &&
        this.#cell(weaponChart, row, 'TL') <= this.#tech
      );
    });
  }

  heldIn(row: string): string {
    return this.#charts.text(weaponChart, row, 'Held in');
  }

  skillFor(row: string): string {
    return this.#charts.text(weaponChart, row, 'Skill');
  }

  mightFor(row: string): number {
    return this.#cell(weaponChart, row, 'MM');
  }

  /** Those that go with the best skill among them. None if all are untrained. */
  bestTrained(rows: string[]): string[] {
    const level = (row: string): number => levelOf(this.#sheet, this.skillFor(row));
    const best = Math.max(1, ...rows.map(level));
    return rows.filter((row) => level(row) === best);
  }

  /** For one who has learned to pair this weapon with another. */
  second(weapon: string): string | undefined {
    const pair = Object.keys(this.#sheet.skills)
      .map(splitSkill)
      .filter(({ base }) => base === 'Dual Weapon')
      .map(({ speciality }) => speciality.split('/'))
      .find((skills) => skills.includes(this.skillFor(weapon)));
    const other = pair?.[0] === this.skillFor(weapon) ? pair[1] : pair?.[0];
    return this.weapons(false, 'One hand').find(
      (row) =>
        this.skillFor(row) === other && this.mightFor(row) + this.mightFor(weapon) <= this.#might,
    );
  }

  shield(): string | undefined {
    const most = Math.min(levelOf(this.#sheet, 'Block'), this.#might) / 2;
    return this.#best(shieldChart, 'Block', (row) => this.#cell(shieldChart, row, 'Block') <= most);
  }

  armour(): string | undefined {
    const bearable = 5 + levelOf(this.#sheet, 'Armor') / 2;
    return this.#best(armourChart, 'Stops', (row) => {
      const slowing = 100 - this.#cell(armourChart, row, 'MR %');
      return (
        (ARMOUR_TECH.get(this.#charts.baseOf(armourChart, row) ?? '') ?? 0) <= this.#tech &&
        -this.#cell(armourChart, row, 'DF') <= bearable &&
        slowing <= (this.#tech < GUNS_TECH ? this.#might / 2 : 5)
      );
    });
  }

  poison(): string | undefined {
    const most = levelOf(this.#sheet, 'Poison');
    return this.#best(poisonChart, 'Level', (row) => this.#cell(poisonChart, row, 'Level') <= most);
  }

  #cell(chart: Chart, row: string, column: string): number {
    return this.#charts.cell(chart, row, column).value;
  }

  #best(chart: Chart, column: string, fits: (row: string) => boolean): string | undefined {
    return maxBy(this.#charts.rows(chart).filter(fits), (row) => this.#cell(chart, row, column));
  }
}

/** Fills the empty slots with what suits the character's skills, Might and Tech Level. */
export function withGear(dice: Dice, sheet: CharacterSheet, charts: Charts): CharacterSheet {
  const armoury = new Armoury(sheet, charts);
  const anyOf = (rows: string[]): string | undefined =>
    rows.length > 0 ? dice.pick(rows) : undefined;
  const gear = { ...sheet.gear };

  const melee = armoury.weapons(false, 'One hand', 'Two hands');
  const oneHanded = melee.filter((row) => armoury.heldIn(row) === 'One hand');
  const trained = armoury.bestTrained(gear.shield || gear.offHand ? oneHanded : melee);
  const besideShield = armoury.shield() ? trained.filter((row) => oneHanded.includes(row)) : [];
  gear.weapon ??=
    anyOf(besideShield) ?? anyOf(trained) ?? minBy(oneHanded, (row) => armoury.mightFor(row));
  gear.ranged ??= anyOf(armoury.bestTrained(armoury.weapons(true, 'One hand', 'Two hands')));

  const isHandFree = !gear.weapon || armoury.heldIn(gear.weapon) !== 'Two hands';
  if (isHandFree && gear.weapon && !gear.shield) gear.offHand ??= armoury.second(gear.weapon);
  if (isHandFree && !gear.offHand) gear.shield ??= armoury.shield();
  if (trained.length > 0 || gear.ranged) gear.armour ??= armoury.armour();
  if (gear.weapon) gear.poison ??= armoury.poison();
  return { ...sheet, gear: pickBy(gear, (value) => value !== undefined) };
}
