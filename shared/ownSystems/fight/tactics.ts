// What a fighter of a user's own system does with a turn in a simulated fight.
import { maxBy, sortBy, sumBy, union } from 'es-toolkit';
import { aimAt } from '#shared/rules/encounter/aim.ts';
import { isThrown } from '#shared/rules/encounter/areas.ts';
import {
  type Conduct,
  GANG_UP,
  patientOf,
  type Policy,
  type Vitals,
  wouldFlee,
} from '#shared/rules/encounter/conduct.ts';
import { PACE } from '#shared/rules/encounter/walls.ts';
import type { Action } from '../actions.ts';
import type { Attempt } from '../attempt.ts';
import type { OwnFight } from './fight.ts';
import type { Fighter } from './fighter.ts';

export const TACTICS: Record<string, Policy> = {
  spread: {
    label: 'Spread out',
    about: 'Each picks a standing foe at random in each turn. On a map, each takes the nearest.',
  },
  focus: GANG_UP,
  thrifty: {
    label: 'Spend nothing',
    about: 'They spread out, and use nothing that has a cost or limited uses.',
  },
};

type Aim = [Fighter, Attempt];

function vitalsOf(fighter: Fighter): Vitals {
  const { member, life, stance } = fighter;
  return {
    side: member.side,
    life: stance.reading.left(life),
    fullLife: stance.reading.figure(life).value,
    stands: !member.own.gone && !fighter.isDown(),
  };
}

/** A cone or a line gets as far as it is long. */
const rangeOf = ({ reach: { area, feet } }: Action): number =>
  area && !isThrown(area) ? area.feet : feet;

export class Tactician {
  /** How often each limited action was used, which a recharge does not take back. */
  readonly used = new Map<string, number>();
  readonly #fight: OwnFight;
  readonly #by: Fighter;
  readonly #conduct: Conduct;
  /** Whether any roll of its sheet gives life back. */
  readonly #heals: boolean;
  /** How far it can still walk in this turn. */
  #feetLeft = 0;

  constructor(fight: OwnFight, by: Fighter, conduct: Conduct) {
    [this.#fight, this.#by, this.#conduct] = [fight, by, conduct];
    this.#heals = by.layout.rolls.some(({ outcomes }) =>
      outcomes.some(({ effects }) => effects.some(({ type }) => type === 'regain')),
    );
  }

  takeTurn(): void {
    const [fight, by] = [this.#fight, this.#by];
    if (wouldFlee(this.#conduct.morale, by, fight.fighters, vitalsOf))
      return fight.leave(by.member);
    this.#feetLeft = fight.ground.map ? (fight.speedOf(by.member.id) ?? Infinity) : 0;
    for (const extra of [false, true]) {
      const actions = by.stance.actions().filter((one) => one.extra === extra && this.#allows(one));
      if (actions.length > 0 && !by.isDown() && !this.#heal(actions)) this.#attack(actions, extra);
    }
  }

  #allows(action: Action): boolean {
    const isFree = action.uses === 0 && action.roll.costs.length === 0;
    return (
      action.rolls &&
      this.#by.usesLeft(action) > 0 &&
      (isFree || this.#conduct.tactics !== 'thrifty')
    );
  }

  /** Whom an action would catch if it were aimed at the first of some targets, after a walk of some feet. */
  #caughtBy(action: Action, targets: Fighter[], walk: number): Fighter[] {
    const [fight, { member }, [first]] = [this.#fight, this.#by, targets];
    const { ground } = fight;
    const most = Math.max(1, action.targets);
    if (!ground.map || !first) return targets.slice(0, most);
    const isNear = (one: Fighter): boolean =>
      walk > 0
        ? ground.distance(member, one.member) <= rangeOf(action) + walk
        : ground.reaches(member, one.member, rangeOf(action));
    if (!isNear(first)) return [];
    if (!action.reach.area) return targets.filter(isNear).slice(0, most);
    const present = fight.members.filter((one) => !one.own.gone);
    const { caught } = aimAt(ground, [member, first.member, present], action.reach);
    return union(
      [first],
      caught.map(({ id }) => fight.fighter(id)),
    );
  }

  /** None if its cost cannot be paid, or if it does not get there. */
  #aimsOf(action: Action, targets: Fighter[], walk = this.#feetLeft): Aim[] {
    const attemptAt = this.#by.stance.usualAttempt(action);
    const aims = this.#caughtBy(action, targets, walk).map((one): Aim => [
      one,
      attemptAt(one.stance),
    ]);
    return aims[0]?.[1].shortfalls().length === 0 ? aims : [];
  }

  /** The mean of the life that it takes from foes and gives to friends, less the reverse. */
  #worthOf(action: Action, targets: Fighter[]): number {
    return sumBy(this.#aimsOf(action, targets), ([one, attempt]) => {
      const harm = (one.isDown() ? 0 : attempt.usualHarm()) - attempt.usualHealing();
      return one.member.side === this.#by.member.side ? -harm : harm;
    });
  }

  #closeIn({ member: target }: Fighter, range: number): void {
    const [{ ground }, { member }] = [this.#fight, this.#by];
    if (this.#feetLeft <= 0 || ground.reaches(member, target, range)) return;
    const gap = ground.sees(member, target) ? ground.distance(member, target) - range : Infinity;
    this.#feetLeft -= ground.walk(member, target, Math.min(gap, this.#feetLeft));
  }

  #make(action: Action, targets: Fighter[]): void {
    if (targets[0]) this.#closeIn(targets[0], rangeOf(action));
    const aims = this.#aimsOf(action, targets, 0);
    if (aims.length === 0) return;
    if (action.uses > 0) this.used.set(action.name, (this.used.get(action.name) ?? 0) + 1);
    this.#fight.strike(this.#by, action, aims);
  }

  /** Gives false if there is nobody to heal, or nothing to do it with. */
  #heal(actions: Action[]): boolean {
    if (!this.#heals) return false;
    const by = this.#by;
    const { side } = by.member;
    const friends = this.#fight.fighters.filter(
      ({ member }) => member.side === side && !member.own.gone,
    );
    const patient = patientOf(side, friends, vitalsOf);
    if (!patient) return false;
    const patients = [patient, ...friends.filter((one) => one !== patient)];
    const oneself = patientOf(side, [by], vitalsOf) ? [by] : [];
    const targetsOf = (action: Action): Fighter[] => (action.roll.target ? patients : oneself);
    const worthOf = (action: Action): number => this.#worthOf(action, targetsOf(action));
    const best = maxBy(actions, worthOf);
    if (!best || worthOf(best) <= 0) return false;
    this.#make(best, targetsOf(best));
    return true;
  }

  /** The foes who stand, beginning with the one to attack. */
  #pickFoes(): Fighter[] {
    const fight = this.#fight;
    const foes = fight.fighters.filter(
      ({ member }) => member.side !== this.#by.member.side && fight.stands(member),
    );
    const feetTo = ({ member }: Fighter): number => fight.ground.distance(this.#by.member, member);
    const isFar = (foe: Fighter): number => Number(feetTo(foe) > this.#feetLeft + PACE);
    if (this.#conduct.tactics === 'focus')
      return sortBy(foes, [isFar, (foe) => vitalsOf(foe).life]);
    if (fight.ground.map) return sortBy(foes, [feetTo]);
    const first = foes.length > 1 ? fight.table.dice.roll('Target', foes.length) - 1 : 0;
    return [...foes.slice(first), ...foes.slice(0, first)];
  }

  #attack(actions: Action[], extra: boolean): void {
    let foes = this.#pickFoes();
    const worthOf = (some: Action[]): number => sumBy(some, (one) => this.#worthOf(one, foes));
    const routine = extra ? [] : this.#by.routine().filter((one) => this.#allows(one));
    const singles = actions.filter(({ roll }) => roll.target).map((action) => [action]);
    const plan = maxBy([routine, ...singles], worthOf) ?? [];
    for (const action of plan) {
      if (foes[0]?.isDown()) foes = this.#pickFoes();
      this.#make(action, foes);
    }
    if (plan.length === 0 && foes[0]) this.#closeIn(foes[0], PACE);
  }
}
