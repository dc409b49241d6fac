import { type Aim, aimAt, type Aiming } from '#shared/rules/encounter/aim.ts';
import { conductOf } from '#shared/rules/encounter/conduct.ts';
import { Ground } from '#shared/rules/encounter/ground.ts';
import { PACE } from '#shared/rules/encounter/walls.ts';
import { combatantIn, type Situation, type Table } from '#shared/rules/encounter/mode.ts';
import type { CharacterSheet } from '../sheets/character.ts';
import { bookUse } from '../play/chances.ts';
import type { PrimaryStat } from '../charts/stats.ts';
import { Fighter } from './fighter.ts';
import { Sum } from './sum.ts';
import type { BattleState, Own } from './state.ts';
import { pulseAfter, CombatRules } from '../play/combatRules.ts';

export type BattleSituation = Situation<BattleState, CharacterSheet, Own>;

/** How much of an exerting turn's fatigue an action costs. */
export const EFFORT = { none: 0, half: 0.5, full: 1 };

/** What every rule of a fight works on, in the tracker and in the simulator alike. */
export class Battle {
  readonly situation: BattleSituation;
  readonly state: BattleState;
  readonly fighters: Fighter[];
  readonly rules: CombatRules;
  readonly ground: Ground;
  readonly charts: Table['charts'];
  readonly dice: Table['dice'];
  /** Call it as `say?.(…)`: with nobody listening, its arguments are never worked out. */
  readonly say: Table['say'];
  readonly #explained: boolean;
  readonly #byId: (Fighter | undefined)[] = [];

  constructor(situation: BattleSituation, table: Table, explained: boolean) {
    ({ charts: this.charts, dice: this.dice, say: this.say } = table);
    this.situation = situation;
    this.state = situation.state;
    this.rules = new CombatRules(table.charts);
    this.ground = new Ground(situation.map, (id) => this.#byId[id]?.profile.feetAcross ?? PACE);
    this.fighters = situation.combatants.map(
      (member) =>
        new Fighter(
          member,
          table.charts,
          this.rules,
          this.ground,
          conductOf(situation, member.side),
        ),
    );
    this.#explained = explained;
    for (const fighter of this.fighters) this.#byId[fighter.id] = fighter;
  }

  get pulse(): number {
    return this.state.pulse;
  }

  /** Game time. */
  get now(): number {
    return this.situation.began + this.state.pulse;
  }

  get(id: number): Fighter {
    return combatantIn(this.fighters, id);
  }

  find(id: number): Fighter | undefined {
    return this.#byId[id];
  }

  /** Whom a fighter has in a hold. */
  captiveOf({ id }: Fighter): Fighter | undefined {
    for (const other of this.fighters) if (other.own.heldBy === id) return other;
    return undefined;
  }

  sum(): Sum {
    return new Sum(this.#explained);
  }

  statChance(fighter: Fighter, stat: PrimaryStat, value = fighter.profile.stats[stat]): Sum {
    return fighter.hinder(this.sum().add(stat, value), stat, false);
  }

  /** The margin, which is negative for a failure. */
  roll(fighter: Fighter, chance: Sum, skill?: string, label = fighter.dice.other): number {
    const margin = chance.value - this.dice.infinite(label);
    if (skill && (this.say || fighter.sheet.meditation)) bookUse(fighter.profile.character, skill);
    return margin;
  }

  /** How far the first leads, in a contest of stat against stat. */
  contest(first: Fighter, firstChance: Sum, second: Fighter, secondChance: Sum): number {
    return this.roll(first, firstChance) - this.roll(second, secondChance);
  }

  /** Uses up an action, or several. The next falls by the quickness of this one. */
  spend(fighter: Fighter, effort: number, QM = fighter.ready?.QM ?? 0, actions = 1): void {
    const { own } = fighter;
    own.next = pulseAfter(this.pulse, fighter.actions(QM), actions);
    if (effort > own.effort) own.effort = effort;
  }

  /** Gives a fighter who was tied up their next action pulse. */
  resume(fighter: Fighter): void {
    fighter.own.next = 0;
    this.delay(fighter, this.pulse);
  }

  /** Puts off a fighter's next action until after a pulse. */
  delay(fighter: Fighter, until: number): void {
    const { own } = fighter;
    if (own.next <= until) own.next = pulseAfter(until, fighter.actions(fighter.ready?.QM ?? 0));
  }
}

export const byMargin = (margin: number): string =>
  margin < 0 ? `fails by ${-margin}` : `succeeds by ${margin}`;

export const distance = (one: Fighter, other: Fighter): number => one.ground.distance(one, other);

/** Where something with a range lands. Only on a map does one that is some feet `across` catch several. */
export function aimOf(
  { ground, fighters }: Battle,
  [fighter, target]: [Fighter, Fighter],
  { name, feet, across }: { name: string; feet: number; across: number },
  aiming?: Aiming,
): Aim<Fighter> {
  const area =
    ground.map && across > 0 ? ({ shape: 'circle', feet: across / 2 } as const) : undefined;
  const present = area ? fighters.filter(({ fate, own }) => fate !== 'dead' && !own.gone) : [];
  return aimAt(ground, [fighter, target, present], { name, feet, area }, aiming);
}

/** The mean of a roll's margin, counting a failure as 0. */
export const meanMargin = (chance: number): number =>
  chance <= 0 ? 0 : chance < 100 ? (chance * chance) / 200 : chance - 50;
