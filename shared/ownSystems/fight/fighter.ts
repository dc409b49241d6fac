// A combatant with its sheet worked out.
import { attempt, memoize, once } from 'es-toolkit';
import { Budget } from '#shared/expression/budget.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { messageOf } from '#shared/refusal.ts';
import type { Reach } from '#shared/rules/encounter/aim.ts';
import { SHAPES } from '#shared/rules/encounter/areas.ts';
import type { Combatant } from '#shared/rules/encounter/mode.ts';
import type { RoundOwn } from '#shared/rules/encounter/rounds.ts';
import type { Surroundings } from '#shared/rules/system.ts';
import { fold } from '#shared/text/fold.ts';
import { Attempt, canRoll, rowsFor } from '../attempt.ts';
import type { FieldOf, FightDefinition, RollDefinition } from '../definition.ts';
import { temporaryOf } from '../effects.ts';
import type { Actor } from '../play.ts';
import { Reading, type Row } from '../reading.ts';
import type { Layout, Rulebook } from '../rulebook.ts';
import { type OwnSheet, readStored } from '../sheetData.ts';

/** One reading serves thousands of simulated fights. */
const STEPS = 50_000_000;
const RECHARGE = /^\D*([1-6])(?:\s*[-–]\s*6)?\W*$/;

export type Member = Combatant<OwnSheet, RoundOwn>;
export type FightingLayout = Layout & { fight: FightDefinition };

export interface FightRules {
  book: Rulebook;
  layouts: [FightingLayout, ...FightingLayout[]];
  /** The ids of the pools whose state some formula reads. */
  watched: string[];
}

/** A roll that a fight offers, for one row of its list if it has one. */
export interface Action {
  id: string;
  name: string;
  roll: RollDefinition;
  row?: Row;
  /** Without dice, using it only counts a use or starts concentration. */
  rolls: boolean;
  /** 0 for no limit. */
  uses: number;
  /** The least face of a d6 that brings it back. */
  recharge?: number;
  multiattack: number;
  targets: number;
  concentration: boolean;
  extra: boolean;
  reach: Reach;
  /** The column of its row from which its uses are taken as the fight ends. */
  ammunition?: string;
  /** Why its numbers cannot be worked out. */
  problem?: string;
}

export const actionId = (roll: string, row?: string): string =>
  row === undefined ? `roll.${roll}` : `roll.${roll}.${row}`;

/** "30 ft., fly 60 ft." gives 30. */
function firstNumber(value: unknown): number | undefined {
  const digits = /\d+/.exec(String(value))?.[0];
  return digits === undefined ? undefined : Number(digits);
}

function actionOf(
  reading: Reading,
  written: FightDefinition['actions'][number],
  roll: RollDefinition,
  row?: Row,
): Action {
  const extras = reading.withRow(row);
  const count = (formula = '0'): number =>
    Math.max(0, Math.floor(reading.calculate(roll.label, formula, extras).value));
  const name = row ? reading.rowName(row) : roll.label;
  const shots = firstNumber(row?.cells[written.ammunition ?? '']);
  const [error, numbers] = attempt(() => {
    const [shape, feet] = [SHAPES[fold(reading.words(written.shape, extras))], count(written.area)];
    const recharge = reading.words(written.recharge, extras).trim().replace(/^0$/, '');
    return {
      reach: {
        name,
        feet: count(written.range) || Infinity,
        area: shape && feet > 0 ? { shape, feet } : undefined,
      },
      uses: shots || count(written.uses) || Number(recharge !== ''),
      recharge: Number(RECHARGE.exec(recharge)?.[1]) || undefined,
      multiattack: Math.min(count(written.multiattack), 20),
      targets: count(written.targets),
      concentration: count(written.concentration) > 0,
    };
  });
  return {
    id: actionId(roll.id, row?.id),
    name,
    ammunition: shots ? written.ammunition : undefined,
    roll,
    row,
    rolls: canRoll(reading, roll, row),
    extra: written.extra ?? false,
    ...(numbers ?? {
      reach: { name, feet: Infinity },
      uses: 0,
      multiattack: 0,
      targets: 0,
      concentration: false,
    }),
    problem: shots === 0 ? 'No ammunition left' : numbers ? undefined : messageOf(error),
  };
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

  readonly actions = once((): Action[] => {
    const { reading } = this;
    const all = this.#fight.actions.flatMap((written) => {
      const roll = reading.layout.rolls.find(({ id }) => id === written.roll);
      if (!roll) return [];
      const rows = roll.list ? rowsFor(reading, roll) : [undefined];
      return rows.map((row) => actionOf(reading, written, roll, row));
    });
    return all.filter(({ rolls, uses, concentration }) => rolls || uses > 0 || concentration);
  });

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

  usesLeft({ id, uses, problem }: Action): number {
    if (problem) return 0;
    return uses === 0 ? Infinity : Math.max(0, uses - (this.member.own.used?.[id] ?? 0));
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
