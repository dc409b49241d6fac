// Fights in which everyone acts once a round, in the order of their initiative.
import { z } from 'zod';
import { countOf } from '#shared/text/numbers.ts';
import type { DiceRoll } from '../dice/expression.ts';
import { choiceField, numberField } from '../form/field.ts';
import { Ground, tokenFields } from './ground.ts';
import { describeLeaving } from './conduct.ts';
import { nameOfKind } from './fairFight.ts';
import {
  type Combatant,
  combatantIn,
  type Fight,
  type Move,
  type Setting,
  type Situation,
  type Standing,
  type Table,
  type Walk,
} from './mode.ts';
import { PACE } from './walls.ts';

const ROUND_SECONDS = 6;

const condition = z.object({
  name: z.string(),
  /** How many of the bearer's own turns are left. Without it the condition lasts. */
  turns: z.number().optional(),
  /** It began during the bearer's turn, so that turn does not count. */
  midTurn: z.boolean().optional(),
  /** The combatant whose concentration keeps it up. */
  keptBy: z.number().optional(),
});

export const roundOwn = z.looseObject({
  ...tokenFields,
  initiative: z.number().int().optional(),
  conditions: z.array(condition).default([]),
  /** How often each limited move has been made, by its id. */
  used: z.record(z.string(), z.number()).optional(),
  /** What the combatant concentrates on. */
  concentration: z.string().optional(),
  /** Whom the combatant attacked last. */
  target: z.number().optional(),
  /** Has fled or yielded. */
  gone: z.boolean().optional(),
});

export const roundState = z.looseObject({
  round: z.number().default(1),
  acting: z.number().optional(),
  /** Who has had a turn in this round. */
  done: z.array(z.number()).default([]),
  /** Whoever is acting has attacked already. */
  attacked: z.boolean().optional(),
  /** The feet that they have moved in this turn. */
  moved: z.number().optional(),
  /** Copies of one creature share a roll for initiative. */
  grouped: z.boolean().optional(),
});

export type Condition = z.infer<typeof condition>;
export type RoundOwn = z.infer<typeof roundOwn>;
export type RoundState = z.infer<typeof roundState>;
type Member<Sheet> = Combatant<Sheet, RoundOwn>;

export const INITIATIVE: Setting = {
  ...numberField('initiative', 'Initiative', 'rolled'),
  path: ['own', 'initiative'],
};
export const AMOUNT = { key: 'amount', label: 'Amount', hint: '7 or 2d6+1', type: 'text' } as const;
export const ROUNDS = numberField('turns', 'Rounds', 'until ended', 1);

export const describeCondition = ({ name, turns }: Condition): string =>
  turns ? `${name}, ${countOf(turns, 'round')}` : name;

/** Blank foes have no template, and go by their name without its number. */
const groupOf = (one: Combatant): string | undefined =>
  one.role === 'copy' ? `${one.side} ${one.source?.id ?? nameOfKind(one)}` : undefined;

export abstract class RoundFight<Sheet> implements Fight {
  readonly state: RoundState;
  readonly members: Member<Sheet>[];
  readonly table: Table;
  readonly ground: Ground;

  constructor(situation: Situation<RoundState, Sheet, RoundOwn>, table: Table) {
    this.state = situation.state;
    this.members = situation.combatants;
    this.table = table;
    this.ground = new Ground(situation.map, (id) => this.sizeOf?.(id) ?? PACE);
  }

  abstract isDown(member: Member<Sheet>): boolean;
  protected abstract rollInitiative(member: Member<Sheet>): DiceRoll;
  abstract standing(id: number): Standing;
  abstract settings(id: number): Setting[];
  abstract moves(id: number): Move[];
  protected beginTurn?(member: Member<Sheet>): void;
  /** Both in feet. */
  protected sizeOf?(id: number): number | undefined;
  speedOf?(id: number): number | undefined;

  enter(id: number): void {
    const member = combatantIn(this.members, id);
    if (member.own.initiative !== undefined) return;
    const group = this.state.grouped && groupOf(member);
    const leader =
      group &&
      this.members.find((other) => other.own.initiative !== undefined && groupOf(other) === group);
    if (leader) {
      member.own.initiative = leader.own.initiative;
      return this.table.say?.(`${member.name} acts with ${leader.name}.`);
    }
    const { total, working } = this.rollInitiative(member);
    member.own.initiative = total;
    this.table.say?.(`${member.name} rolls initiative: ${working} = ${total}.`);
  }

  settle(): void {
    // Until someone has had a turn, initiative that is typed in still decides who begins.
    const { round, done, attacked, acting } = this.state;
    const begun = round > 1 || done.length > 0 || attacked || this.state.moved;
    if (begun && this.members.some(({ id }) => id === acting)) return;
    this.callNext();
  }

  when = (): string => `Round ${this.state.round}`;
  seconds = (): number => this.state.round * ROUND_SECONDS;
  acting = (): number | undefined => this.state.acting;
  order = (): number[] => this.#inOrder().map(({ id }) => id);

  #inOrder(): Member<Sheet>[] {
    return this.members.toSorted((a, b) => (b.own.initiative ?? 0) - (a.own.initiative ?? 0));
  }

  foesOf({ side }: Member<Sheet>): Member<Sheet>[] {
    return this.members.filter((other) => other.side !== side && this.stands(other));
  }

  stands(member: Member<Sheet>): boolean {
    return !member.own.gone && !this.isDown(member);
  }

  /** Flees, or comes back. */
  leave(member: Member<Sheet>): void {
    member.own.gone = !member.own.gone || undefined;
    this.table.say?.(describeLeaving(member));
    if (member.id === this.state.acting) this.endTurn(member);
    else if (this.state.acting === undefined) this.callNext();
  }

  nextTurnMove(member: Member<Sheet>): Move[] {
    if (member.id !== this.state.acting) return [];
    return [{ id: 'next', label: 'Next turn', fields: [], make: () => this.endTurn(member) }];
  }

  /** Going beyond one's speed is pointed out and allowed, since most games have a way to run. */
  walk(id: number, feet: number): Walk | undefined {
    if (id !== this.state.acting) return undefined;
    const [moved, speed] = [(this.state.moved ?? 0) + feet, this.speedOf?.(id)];
    const sum = moved > feet ? `${moved} in this turn` : undefined;
    const left = speed && (moved > speed ? `${moved - speed} over speed` : `${speed - moved} left`);
    const cost = left || sum;
    const book = (): void => {
      this.state.moved = moved;
      const { name } = combatantIn(this.members, id);
      this.table.say?.(`${name} moves ${feet} feet${cost ? ` (${cost})` : ''}.`);
    };
    return { cost, book };
  }

  cureMove(member: Member<Sheet>, names: string[]): Move[] {
    const move: Move = {
      id: 'cure',
      label: 'End a condition',
      fields: [choiceField('name', 'Condition', names)],
      make: (answers) => this.cure(member, answers.text('name')),
    };
    return names.length > 0 ? [move] : [];
  }

  /** Counts a condition down, in place of any of the same name. */
  track(member: Member<Sheet>, held: Condition): void {
    const others = member.own.conditions.filter(({ name }) => name !== held.name);
    const midTurn = member.id === this.state.acting || undefined;
    member.own.conditions = [...others, { ...held, midTurn }];
  }

  afflict(member: Member<Sheet>, held: Condition): void {
    const { name, turns } = held;
    this.track(member, held);
    this.table.say?.(`${member.name}: ${name}${turns ? ` for ${countOf(turns, 'round')}` : ''}.`);
  }

  cure(member: Member<Sheet>, name: string): void {
    member.own.conditions = member.own.conditions.filter((held) => held.name !== name);
    this.table.say?.(`${member.name}: ${name} ends.`);
  }

  endTurn(member: Member<Sheet>): void {
    for (const held of member.own.conditions) {
      if (held.midTurn) delete held.midTurn;
      else if (held.turns !== undefined && --held.turns <= 0) this.cure(member, held.name);
    }
    this.state.done.push(member.id);
    const next = this.callNext();
    if (next) this.beginTurn?.(next);
  }

  /** Fallen copies are passed over. A named character who is down may still have rolls to make. */
  callNext(): Member<Sheet> | undefined {
    const { state } = this;
    const able = this.#inOrder().filter(
      (member) => !member.own.gone && (member.role !== 'copy' || !this.isDown(member)),
    );
    const waiting = able.find(({ id }) => !state.done.includes(id));
    if (!waiting && able.length > 0) {
      state.round += 1;
      state.done = [];
    }
    const next = waiting ?? able[0];
    state.acting = next?.id;
    state.attacked = undefined;
    state.moved = undefined;
    return next;
  }
}
