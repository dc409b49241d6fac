import { clamp, compact, memoize } from 'es-toolkit';
import { z } from 'zod';
import { formatSigned } from '#shared/text/numbers.ts';
import { describeLeaving, leavingLabel, type Vitals } from '#shared/rules/encounter/conduct.ts';
import { Ground } from '#shared/rules/encounter/ground.ts';
import { whom } from '#shared/rules/encounter/target.ts';
import type { Answers } from '#shared/rules/form/answers.ts';
import { boundedField, choiceField, type Field, numberField } from '#shared/rules/form/field.ts';
import {
  combatantIn,
  type EncounterMode,
  type Move,
  type Setting,
  type Situation,
  type Standing,
  type Table,
  type Walk,
} from '#shared/rules/encounter/mode.ts';
import { lifePoints } from '../character/body.ts';
import { characterSheet, type CharacterSheet } from '../character/sheet.ts';
import { ANIMA } from '../sheetParts.ts';
import { type Arena, attackMove, firstRoundTerms, type Opening, opening } from './attack.ts';
import { autopilot, type ReverseRules, TACTICS } from './autopilot.ts';
import { USUAL_METRES, walkOf } from './movement.ts';
import {
  fastestFirst,
  INITIATIVE_SETTING,
  rested,
  rollCheck,
  roundShape,
  skillTerms,
} from './rounds.ts';
import { actionModifier, type Member, own, type Own, STANCES, tacticsMoves } from './tactics.ts';

const ROUND_SECONDS = 3;
const PHASES = {
  declare: 'declaring, slowest first',
  change: 'changes of mind',
  resolve: 'resolving, fastest first',
};

const state = z.looseObject({
  ...roundShape,
  phase: z.enum(['declare', 'change', 'resolve']).default('declare'),
  opening: opening.optional(),
});

type State = z.infer<typeof state>;

const SETTINGS: Setting[] = [
  { ...numberField('bonus', 'Initiative bonus', '0'), path: ['sheet', 'skills', 'Initiative'] },
  INITIATIVE_SETTING,
  { ...numberField('tactics', 'Tactics', '0'), path: ['sheet', 'skills', 'Tactics'] },
  { ...numberField('extraLp', 'LP beyond the base', '0'), path: ['sheet', 'extraLp'] },
  { ...numberField('attack', 'Attack', '0'), path: ['sheet', 'skills', 'Attack'] },
  { ...numberField('defence', 'Defence', '0'), path: ['sheet', 'skills', 'Defence'] },
  { ...numberField('damage', 'Base damage', 'weapon', 0), path: ['sheet', 'arms', 'damage'] },
  { ...numberField('armour', 'Armour Type', '0', 0), path: ['sheet', 'arms', 'armour'] },
  {
    ...numberField('speed', 'Metres a round', `${USUAL_METRES}`, 0),
    path: ['sheet', 'numbers', 'Metres a round'],
  },
];
const ACTION = { key: 'action', label: 'Action', type: 'text' } satisfies Field;
const stanceOf = ({ own: { stance } }: Member): Field =>
  choiceField('stance', 'Stance', STANCES, stance);

function declare(member: Member, answers: Answers): void {
  member.own.declared = answers.text('action');
  member.own.stance = answers.text('stance') as Own['stance'];
}

class ReverseFight implements ReverseRules {
  readonly ground: Ground;
  readonly #state: State;
  readonly #members: Member[];
  readonly #table: Table;

  constructor(situation: Situation<State, CharacterSheet, Own>, table: Table) {
    this.ground = new Ground(situation.map);
    this.#state = situation.state;
    this.#members = situation.combatants;
    this.#table = table;
  }

  enter(id: number): void {
    const member = combatantIn(this.#members, id);
    const terms = [
      ...skillTerms(this.#table, member, 'Initiative'),
      ...firstRoundTerms(member, this.#state.round, this.#table),
    ];
    member.own.initiative ??= rollCheck(this.#table, member, 'Initiative', terms);
  }

  settle(): void {
    const open = this.#state.opening;
    const stands = (id: number): boolean =>
      this.#members.some((member) => member.id === id && this.#stands(member));
    if (open && !(stands(open.by) && stands(open.against))) delete this.#state.opening;
    if (this.acting() === undefined && this.#members.some((member) => this.#stands(member)))
      this.#nextPhase();
  }

  when = (): string => `Round ${this.#state.round}: ${PHASES[this.#state.phase]}`;
  seconds = (): number => this.#state.round * ROUND_SECONDS;
  settings = (): Setting[] => SETTINGS;
  order = (): number[] => this.#inOrder().map(({ id }) => id);
  acting = (): number | undefined =>
    this.#state.opening?.by ??
    this.#inOrder().find((member) => this.#stands(member) && !this.#state.done.includes(member.id))
      ?.id;

  standing(id: number): Standing {
    const member = combatantIn(this.#members, id);
    const { life: left, fullLife: full } = this.vitalsOf(member);
    const { declared, stance, pressed, initiative: turn = '' } = member.own;
    return {
      fate: this.#stands(member) ? 'up' : 'down',
      pools: [{ label: 'LP', left, full }],
      figures: [actionModifier(member.own)],
      conditions: compact([
        member.own.gone && 'Has left',
        declared,
        stance !== 'Normal' && stance,
        pressed && 'On the defensive',
      ]),
      turn: String(turn),
    };
  }

  moves(id: number): Move[] {
    const member = combatantIn(this.#members, id);
    const { phase } = this.#state;
    const foe = this.#members.find((other) => other.side !== member.side && this.#stands(other));
    const wound = (move: string, label: string, sign: number, target = id): Move => ({
      id: move,
      label,
      fields: [numberField('amount', 'LP', undefined, 0), whom('Who', this.#members, target)],
      make: (answers) => this.#wound(answers, sign),
    });
    const moves: (Move | false)[] = [
      ...(id === this.acting() ? this.turns(member) : []),
      (phase === 'change' || (phase === 'declare' && member.own.declared !== undefined)) &&
        this.#change(member, 'changes'),
      phase === 'resolve' && this.#change(member, 'surprises'),
      phase === 'resolve' &&
        this.#members.some((other) => other.side !== member.side && !this.#stands(other)) &&
        this.#notice(member),
      wound('damage', 'Damage', 1, foe?.id),
      wound('heal', 'Heal', -1),
      ...tacticsMoves(member, this.#members, this.#table),
      {
        id: 'leave',
        label: leavingLabel(member.own.gone),
        fields: [],
        make: () => this.leave(member),
      },
    ];
    return moves.filter((move) => move !== false);
  }

  walk(id: number, feet: number): Walk | undefined {
    const isTheirTurn = this.#state.phase === 'resolve' && id === this.acting();
    return isTheirTurn ? walkOf(combatantIn(this.#members, id), feet, this.#table) : undefined;
  }

  leave(member: Member): void {
    member.own.gone = !member.own.gone || undefined;
    this.#table.say?.(describeLeaving(member));
    this.settle();
  }

  vitalsOf(member: Member): Vitals {
    const fullLife = this.#fullLife(member);
    return {
      side: member.side,
      life: fullLife - member.sheet.wounds,
      fullLife,
      stands: this.#stands(member),
    };
  }

  #fullLife = memoize(({ sheet }: Member): number => lifePoints(sheet, this.#table.charts).value);
  #stands = (member: Member): boolean =>
    !member.own.gone && member.sheet.wounds < this.#fullLife(member);

  #inOrder(): Member[] {
    const fastest = fastestFirst(this.#members);
    return this.#state.phase === 'resolve' ? fastest : fastest.toReversed();
  }

  /** What is expected comes first: a counter, then an attack while one is left, then passing. */
  turns(member: Member): Move[] {
    if (this.#state.phase !== 'resolve') return [this.#turn(member)];
    const after = (counter?: Opening): void => {
      this.#state.opening = counter;
      this.settle();
    };
    const arena: Arena = {
      table: this.#table,
      ground: this.ground,
      round: this.#state.round,
      foes: this.#members.filter((other) => other.side !== member.side && this.#stands(other)),
      after,
    };
    if (this.#state.opening)
      return [
        attackMove(member, arena, this.#state.opening),
        { id: 'decline', label: 'Do not counter', fields: [], make: () => after() },
      ];
    const moves = [attackMove(member, arena), this.#turn(member)];
    return moves[0]?.obstacle ? moves.toReversed() : moves;
  }

  #notice(member: Member): Move {
    return {
      id: 'notice',
      label: 'Notice that the target fell',
      fields: [boundedField('dc', 'DC, by how plain the death was', 20, 440, 80)],
      make: (answers) => {
        const total = rollCheck(
          this.#table,
          member,
          'Notice',
          skillTerms(this.#table, member, 'Notice'),
        );
        const noticed = total >= answers.number('dc');
        this.#table.say?.(
          `${member.name} ${noticed ? 'notices, and may change the action' : 'does not notice'}.`,
        );
      },
    };
  }

  #turn(member: Member): Move {
    const pass = (): void => {
      this.#state.done.push(member.id);
      this.settle();
    };
    if (this.#state.phase === 'change')
      return {
        id: 'settled',
        label: 'Everyone is settled',
        fields: [],
        make: () => this.#nextPhase(),
      };
    if (this.#state.phase === 'resolve')
      return { id: 'next', label: 'Next turn', fields: [], make: pass };
    const make = (answers: Answers): void => {
      declare(member, answers);
      this.#table.say?.(`${member.name} declares: ${member.own.declared}.`);
      pass();
    };
    return {
      id: 'declare',
      label: 'Declare',
      fields: [{ ...ACTION, initial: 'Attack' }, stanceOf(member)],
      make,
    };
  }

  #change(member: Member, tally: 'changes' | 'surprises'): Move {
    return {
      id: 'change',
      label: tally === 'changes' ? 'Change the action' : 'Change after a surprise',
      fields: [ACTION, stanceOf(member)],
      odds: () => [actionModifier({ ...member.own, [tally]: member.own[tally] + 1 })],
      make: (answers) => {
        declare(member, answers);
        member.own[tally] += 1;
        const modifier = actionModifier(member.own);
        this.#table.say?.(
          `${member.name} changes to: ${member.own.declared}, at ${formatSigned(modifier.value)}.`,
          modifier,
        );
      },
    };
  }

  #wound(answers: Answers, sign: number): void {
    const { name, sheet } = combatantIn(this.#members, answers.number('target'));
    sheet.wounds = clamp(sheet.wounds + sign * answers.number('amount'), 0, 1_000_000);
    this.#table.say?.(`${name} ${sign > 0 ? 'loses' : 'regains'} ${answers.number('amount')} LP.`);
    this.settle();
  }

  #nextPhase(): void {
    const { phase } = this.#state;
    this.#state.done = [];
    this.#state.phase = phase === 'declare' ? 'change' : phase === 'change' ? 'resolve' : 'declare';
    if (phase !== 'resolve') return;
    this.#state.round += 1;
    for (const member of this.#members) {
      const { spot, size, gone, nextPlan } = member.own;
      member.own = own.parse({ spot, size, gone, plan: nextPlan });
      this.enter(member.id);
    }
  }
}

export const reverseMode: EncounterMode<State, CharacterSheet, Own> = {
  id: 'anima.reverse',
  title: 'Anima: reverse initiative',
  about: 'The slowest declares first, minds change at a price, and the fastest resolves first.',
  system: ANIMA,
  schemas: { state, sheet: characterSheet, own },
  rested,
  open: (situation, table) => new ReverseFight(situation, table),
  tactics: TACTICS,
  autopilot: (given, table, started) =>
    autopilot(given, table, started, (situation) => new ReverseFight(situation, table)),
};
