import type { Patch } from '#shared/model/patch.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { type Figure, listTerms, type Term, type Terms } from '#shared/rules/figure.ts';
import type { Scene } from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { WorldEntry, WorldAtHand, World } from '#shared/rules/world/world.ts';
import type { Character } from '../character/character.ts';
import { characterSheet, type CharacterSheet } from '../sheets/character.ts';
import { type Stat, STAT_NAMES } from '../charts/stats.ts';
import {
  characterOf,
  currentOf,
  drain,
  isCollapsed,
  pastShield,
  spendPow,
  stateOf,
  wound,
  type Wound,
} from './body.ts';
import { bookUse, chanceFrom, chanceNow } from './chances.ts';
import { isAsleep } from './lastingEffects.ts';
import { backfires, backfireText, twistedCost, twistedRune } from './twistedRunes.ts';

export const SICARIUS = 'sicarius';

const wounded = new WeakMap<WorldAtHand, Set<number>>();

/** The ids of those who have suffered a wound in this world. */
export const woundedIn = (world: WorldAtHand): Set<number> => wounded.get(world) ?? new Set();

/** A character in a deed: their chances just now, and what rolling, paying and being hurt do to them. */
export class Actor<Where extends WorldAtHand = World> {
  readonly world: Where;
  readonly entry: WorldEntry;
  readonly sheet: CharacterSheet;

  static in({ world, actor }: Scene): Actor {
    return new Actor(world, actor);
  }

  constructor(world: Where, entry: WorldEntry) {
    this.world = world;
    this.entry = entry;
    this.sheet = world.sheet(entry.id, SICARIUS, characterSheet);
  }

  get name(): string {
    return this.entry.name;
  }

  get character(): Character {
    return characterOf(this.sheet, this.world.charts);
  }

  /** The C/O level where they stand. */
  get level(): number | null {
    return this.world.level(this.entry.id);
  }

  get pow(): number {
    return this.#known('POW', currentOf(this.character, 'POW'));
  }

  get state(): ReturnType<typeof stateOf> {
    return stateOf(this.character);
  }

  stat(key: Stat): number {
    return this.#known(key, this.character.stats[key]);
  }

  /** A secondary stat or primary skill at its normal value. */
  normal(key: string): number {
    return this.#known(key, this.character.core[key]?.value);
  }

  knows(skill: string): boolean {
    return this.character.knows(skill);
  }

  /** Refuses the dead. */
  alive(): this {
    if (this.state === 'dead') throw new Refusal(`${this.name} is dead.`);
    return this;
  }

  /** Refuses unless they are conscious, know the skill and have the POW. */
  ready(skill?: string, pow?: number): this {
    if (this.state !== 'conscious') throw new Refusal(`${this.name} is ${this.state}.`);
    if (isAsleep(this.sheet)) throw new Refusal(`${this.name} is asleep from poison.`);
    if (isCollapsed(this.character)) throw new Refusal(`${this.name} has collapsed from fatigue.`);
    if (skill && !this.knows(skill)) throw new Refusal(`${this.name} has no skill in ${skill}.`);
    if (pow === undefined) return this;
    const cost = this.costOf(pow, skill);
    if (cost <= this.pow) return this;
    const [needs, has] = [formatNumber(cost), formatNumber(this.pow)];
    throw new Refusal(`It takes ${needs} POW, and ${this.name} has ${has}.`);
  }

  /** The sheet's chance here, with the terms given and whatever helps or hinders them just now. */
  chance(skill: string, terms: Terms = []): Figure {
    return chanceNow(this.character, skill, this.level, this.#inCircumstances(terms, skill));
  }

  /** For a roll that does not start from the sheet's chance. */
  chanceFrom(label: string, terms: Terms, skill?: string): Figure {
    return chanceFrom(this.character, label, this.#inCircumstances(terms, skill), skill);
  }

  statChance(label: string, key: Stat, terms: Terms = []): Figure {
    return this.chanceFrom(
      label,
      [{ label: key, value: this.stat(key) }, ...listTerms(terms)],
      key,
    );
  }

  /** Rolls, books the use of the skills and gives the margin, which is negative for a failure. */
  roll(dice: Roller, chance: Figure, ...skills: string[]): number {
    const margin = chance.value - dice.infinite(chance.label.replace(/ chance$/, ''));
    bookUse(this.character, ...skills);
    const twisted = twistedRune(this.sheet, skills[0]);
    if (twisted && backfires(dice, margin)) this.askRuling(backfireText(twisted));
    return margin;
  }

  /** As `roll`, and says how it went. */
  attempt(dice: Roller, chance: Figure, ...skills: string[]): number {
    const margin = this.roll(dice, chance, ...skills);
    this.tell(margin < 0 ? `Fails by ${-margin}.` : `Succeeds by ${margin}.`, chance);
    return margin;
  }

  /** What they pay for something that costs others so much POW. */
  costOf(pow: number, skill?: string): number {
    return twistedCost(pow, twistedRune(this.sheet, skill) !== undefined);
  }

  /** A cost as they would pay it. */
  priced(pow: Figure, skill: string): Figure {
    const value = this.costOf(pow.value, skill);
    const twist = { label: 'Half again for a twisted rune', value: value - pow.value };
    return twist.value > 0 ? { ...pow, value, terms: [...pow.terms, twist] } : pow;
  }

  spend(pow: number, skill?: string): void {
    const cost = this.costOf(pow, skill);
    if (cost <= 0) return;
    this.#watching(() => {
      spendPow(this.character, cost);
      this.tell(`Spends ${this.#account(cost, 'POW')}.`);
    });
  }

  /** What a failed occult skill costs unless its section says otherwise. */
  payForFailure(dice: Roller, skill?: string): void {
    this.spend(dice.roll('POW for the failure', 10), skill);
  }

  /** Attempts an occult skill, and pays the usual price if it fails. */
  failsAt(dice: Roller, chance: Figure, skill: string): boolean {
    const failed = this.attempt(dice, chance, skill) < 0;
    if (failed) this.payForFailure(dice, skill);
    return failed;
  }

  /** An attack on LIF or on POW, which a Shield takes first. */
  suffer(damage: number, type: Wound | 'POW', shielded = true): void {
    const taken = shielded ? pastShield(this.sheet, damage) : damage;
    if (taken < damage) this.tell(`The Shield absorbs ${formatNumber(damage - taken)}.`);
    if (taken <= 0) return;
    const pool = type === 'POW' ? type : 'LIF';
    if (pool === 'LIF') wounded.set(this.world, woundedIn(this.world).add(this.entry.id));
    this.#watching(() => {
      if (type === 'POW') drain(this.character, taken);
      else wound(this.character, taken, type);
      this.tell(`Loses ${this.#account(taken, pool)}.`);
    });
  }

  tell(text: string, figure?: Figure): void {
    this.world.tell({ about: this.entry.id, text, figure });
  }

  /** For the game master to rule on. With `values`, only while the sheet has them. */
  askRuling(text: string, values?: () => Patch): void {
    const appliesWhile = values && (() => ({ system: SICARIUS, sheet: values() }));
    this.world.tell({ about: this.entry.id, text, decision: true, appliesWhile });
  }

  #inCircumstances(terms: Terms, rolled?: string): Term[] {
    const isSkill = rolled !== undefined && !Object.hasOwn(STAT_NAMES, rolled);
    return [...listTerms(terms), ...(this.world.circumstances?.(this.entry.id, isSkill) ?? [])];
  }

  /** With blank stats, what is left is not known. */
  #account(amount: number, pool: 'LIF' | 'POW'): string {
    const left = currentOf(this.character, pool);
    return `${formatNumber(amount)} ${pool}${left === undefined ? '' : ` and has ${formatNumber(left)}`}`;
  }

  #watching(change: () => void): void {
    const before = this.state;
    change();
    if (this.state === before) return;
    if (this.state !== 'dead') return this.tell('Falls unconscious.');
    this.askRuling('Dies, unless Luck or your ruling says otherwise.', () => {
      const { LIF = null, POW = null } = this.sheet.lost;
      return { lost: { LIF, POW } };
    });
  }

  #known(key: string, value: number | undefined): number {
    if (value === undefined)
      throw new Refusal(`${this.name} has no ${key}: fill in the stats first.`);
    return value;
  }
}

/** An actor for the rules that also run in a fight, where the rest of the world is out of reach. */
export type Caster = Actor<WorldAtHand>;
