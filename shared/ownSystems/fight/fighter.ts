// A combatant with its sheet worked out.
import { attempt, memoize, once } from 'es-toolkit';
import { Budget } from '#shared/expression/budget.ts';
import { KINDS } from '#shared/model/kinds.ts';
import type { Combatant } from '#shared/rules/encounter/mode.ts';
import type { RoundOwn } from '#shared/rules/encounter/rounds.ts';
import type { Surroundings } from '#shared/rules/system.ts';
import { type Action, actionsOf, firstNumber, usesLeft } from '../actions.ts';
import { Attempt } from '../attempt.ts';
import type { FieldOf, FightDefinition } from '../definition.ts';
import { temporaryOf } from '../effects.ts';
import type { Actor } from '../play.ts';
import { Reading } from '../reading.ts';
import type { Layout, Rulebook } from '../rulebook.ts';
import { type OwnSheet, readStored } from '../sheetData.ts';

/** One reading serves thousands of simulated fights. */
const STEPS = 50_000_000;

export type Member = Combatant<OwnSheet, RoundOwn>;
export type FightingLayout = Layout & { fight: FightDefinition };

export interface FightRules {
  book: Rulebook;
  layouts: [FightingLayout, ...FightingLayout[]];
  /** The ids of the pools whose state some formula reads. */
  watched: string[];
}

/** A fighter in one state of its conditions and pools, with all that follows from that state. */
class Stance implements Actor {
  readonly entry: Member;
  readonly reading: Reading;
  readonly #fight: FightDefinition;

  constructor(member: Member, reading: Reading, fight: FightDefinition) {
    [this.entry, this.reading, this.#fight] = [member, reading, fight];
  }

  /** Undefined if the system has no formula for it, or one with a mistake. */
  readonly isDefeated = once((): boolean | undefined => {
    const { defeated } = this.#fight;
    return defeated === undefined ? undefined : this.reading.holds(defeated);
  });

  /** Undefined if the system has no formula for it, or one with a mistake. */
  readonly feet = memoize((of: 'speed' | 'size'): number | undefined =>
    firstNumber(attempt(() => this.reading.words(this.#fight[of]))[1]),
  );

  readonly initiative = once((): string => this.reading.fill(this.#fight.initiative));

  readonly actions = once((): Action[] =>
    actionsOf(this.reading).filter(
      ({ rolls, uses, concentration }) => rolls || uses > 0 || concentration,
    ),
  );

  /** With the usual answer to each of the roll's questions. */
  readonly usualAttempt = memoize(({ roll, row }: Action) => {
    const given = Object.fromEntries(roll.asks.map((ask) => [ask.id, readStored(ask, undefined)]));
    return memoize((target: Actor): Attempt => new Attempt(roll, this, { row, target, given }));
  });
}

export class Fighter {
  readonly member: Member;
  readonly layout: FightingLayout;
  readonly life: FieldOf<'pool'>;
  readonly around: Surroundings;
  readonly #rules: FightRules;
  readonly #stances = new Map<string, Stance>();
  #stance: Stance | undefined;

  constructor(rules: FightRules, member: Member, place: Omit<Surroundings, 'held'>) {
    const { book, layouts } = rules;
    const subject = KINDS[member.source?.kind ?? 'npc'].subject ?? 'character';
    const chosen = book.layoutOf(subject, member.sheet.sheet);
    [this.#rules, this.member] = [rules, member];
    this.layout = layouts.find((layout) => layout === chosen) ?? layouts[0];
    this.life = this.layout.byId.get(this.layout.fight.life) as FieldOf<'pool'>;
    const items = member.belongings.filter(({ kind }) => kind === 'item');
    this.around = { ...place, held: (holder) => (holder === undefined ? items : []) };
  }

  /** To be called when its sheet has changed. */
  refresh(): void {
    this.#stance = undefined;
  }

  get stance(): Stance {
    return (this.#stance ??= this.#findStance());
  }

  #findStance(): Stance {
    const { member, layout, around } = this;
    const { conditions, spent, values } = member.sheet;
    let key = `${values[layout.fight.temporary ?? ''] as number}`;
    for (const id of this.#rules.watched) key += ` ${spent[id] ?? 0}`;
    for (const id in conditions) key += ` ${id} ${conditions[id]?.level}`;
    let stance = this.#stances.get(key);
    if (!stance) {
      const [subject = 'character'] = layout.for;
      const source = { subject, layout, data: member.sheet, around, budget: new Budget(STEPS) };
      stance = new Stance(member, new Reading(this.#rules.book, source), layout.fight);
      this.#stances.set(key, stance);
    }
    return stance;
  }

  isDown(): boolean {
    const { stance } = this;
    return stance.isDefeated() ?? stance.reading.left(this.life) <= 0;
  }

  temporary(): number {
    return temporaryOf(this.stance.reading);
  }

  /** Where the uses of an action are counted: on the sheet if they outlast the fight. */
  tallyOf({ returns }: Action): OwnSheet | RoundOwn {
    return returns ? this.member.sheet : this.member.own;
  }

  usesLeft(action: Action): number {
    if (action.problem) return 0;
    return action.uses === 0 ? Infinity : usesLeft(action, this.tallyOf(action).used);
  }

  /** The attacks of its multiattack, each as often as it is made. Empty if it has none. */
  routine(): Action[] {
    const attacks = this.stance
      .actions()
      .filter((action) => action.rolls && action.multiattack > 0)
      .flatMap((action) =>
        Array<Action>(Math.min(action.multiattack, this.usesLeft(action))).fill(action),
      );
    return attacks.length > 1 ? attacks : [];
  }
}
