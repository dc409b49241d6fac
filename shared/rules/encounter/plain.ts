import { clamp } from 'es-toolkit';
import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { type DiceRoll, parseDice, rollDice } from '../dice/expression.ts';
import {
  type Combatant,
  combatantIn,
  type EncounterMode,
  type Fight,
  type Move,
  type Situation,
  type Setting,
  type Standing,
  type Table,
} from './mode.ts';
import { whom } from './target.ts';
import { numberField, type Field } from '../form/field.ts';
import {
  hitPointsLeft,
  PLAIN_SYSTEM,
  type PlainSheet,
  plainSheet,
  USUAL_INITIATIVE,
} from './plainSheet.ts';

const ROUND_SECONDS = 6;

const condition = z.object({
  name: z.string(),
  /** How many of the bearer's own turns are left. Without it the condition lasts. */
  turns: z.number().optional(),
  /** It began during the bearer's turn, so that turn does not count. */
  midTurn: z.boolean().optional(),
});

const own = z.looseObject({
  initiative: z.number().int().optional(),
  conditions: z.array(condition).default([]),
});

const state = z.looseObject({
  round: z.number().default(1),
  acting: z.number().optional(),
  /** Who has had a turn in this round. */
  done: z.array(z.number()).default([]),
});

type Own = z.infer<typeof own>;
type State = z.infer<typeof state>;
type Member = Combatant<PlainSheet, Own>;

const SETTINGS: Setting[] = [
  { ...numberField('hitPoints', 'Hit points', 'none', 1), path: ['sheet', 'hitPoints'] },
  {
    key: 'dice',
    label: 'Initiative dice',
    hint: USUAL_INITIATIVE,
    type: 'text',
    path: ['sheet', 'initiative'],
  },
  { ...numberField('initiative', 'Initiative', 'rolled'), path: ['own', 'initiative'] },
];

const AMOUNT: Field = { key: 'amount', label: 'Amount', hint: '7 or 2d6+1', type: 'text' };

const isDown = ({ sheet: { hitPoints = Infinity, lost } }: Member): boolean => lost >= hitPoints;

const inOrder = (members: Member[]): Member[] =>
  members.toSorted((a, b) => (b.own.initiative ?? 0) - (a.own.initiative ?? 0));

class PlainFight implements Fight {
  readonly #state: State;
  readonly #members: Member[];
  readonly #table: Table;

  constructor(situation: Situation<State, PlainSheet, Own>, table: Table) {
    this.#state = situation.state;
    this.#table = table;
    this.#members = situation.combatants;
  }

  enter(id: number): void {
    const member = combatantIn(this.#members, id);
    if (member.own.initiative !== undefined) return;
    const { total, working } = this.#roll(
      'Initiative',
      member.sheet.initiative ?? USUAL_INITIATIVE,
    );
    member.own.initiative = total;
    this.#table.say?.(`${member.name} rolls initiative: ${working} = ${total}.`);
  }

  settle(): void {
    // Until someone has had a turn, initiative that is typed in still decides who begins.
    const begun = this.#state.round > 1 || this.#state.done.length > 0;
    if (begun && this.#members.some(({ id }) => id === this.#state.acting)) return;
    this.#callNext();
  }

  when = (): string => `Round ${this.#state.round}`;
  seconds = (): number => this.#state.round * ROUND_SECONDS;
  acting = (): number | undefined => this.#state.acting;
  order = (): number[] => inOrder(this.#members).map(({ id }) => id);
  settings = (): Setting[] => SETTINGS;

  standing(id: number): Standing {
    const member = combatantIn(this.#members, id);
    const full = member.sheet.hitPoints;
    return {
      fate: isDown(member) ? 'down' : 'up',
      pools: full ? [{ label: 'HP', left: hitPointsLeft(member.sheet), full }] : [],
      figures: [],
      conditions: member.own.conditions.map(({ name, turns }) =>
        turns ? `${name}, ${countOf(turns, 'round')}` : name,
      ),
      turn: String(member.own.initiative ?? ''),
    };
  }

  moves(id: number): Move[] {
    const member = combatantIn(this.#members, id);
    const acts = id === this.#state.acting;
    const foe = this.#members.find((other) => other.side !== member.side && !isDown(other));
    const target = (initial = id): Field => whom('Who', this.#members, initial);
    const on = (targetId: number): Member => combatantIn(this.#members, targetId);
    const moves: (Move | false)[] = [
      acts && { id: 'next', label: 'Next turn', fields: [], make: () => this.#endTurn(member) },
      {
        id: 'damage',
        label: 'Damage',
        fields: [AMOUNT, target(acts ? foe?.id : id)],
        make: (answers) => this.#wound(on(answers.number('target')), answers.text('amount'), 1),
      },
      {
        id: 'heal',
        label: 'Heal',
        fields: [AMOUNT, target()],
        make: (answers) => this.#wound(on(answers.number('target')), answers.text('amount'), -1),
      },
      {
        id: 'condition',
        label: 'Add a condition',
        fields: [
          { key: 'name', label: 'Condition', type: 'text' },
          numberField('turns', 'Rounds', 'until ended', 1),
          target(),
        ],
        make: (answers) =>
          this.#afflict(on(answers.number('target')), answers.text('name'), answers.maybe('turns')),
      },
      member.own.conditions.length > 0 && {
        id: 'cure',
        label: 'End a condition',
        fields: [
          {
            key: 'name',
            label: 'Condition',
            type: 'choice',
            options: member.own.conditions.map(({ name }) => name),
          },
        ],
        make: (answers) => this.#cure(member, answers.text('name')),
      },
    ];
    return moves.filter((move) => move !== false);
  }

  #roll(label: string, typed: string): DiceRoll {
    return rollDice(parseDice(typed), { roll: (sides) => this.#table.dice.roll(label, sides) });
  }

  #wound(member: Member, amount: string, sign: 1 | -1): void {
    const { hitPoints } = member.sheet;
    if (!hitPoints) throw new Refusal(`${member.name} has no hit points yet: type them in first.`);
    const { total, working } = this.#roll('Amount', amount);
    const lost = hitPoints - hitPointsLeft(member.sheet);
    member.sheet.lost = clamp(lost + sign * Math.max(0, total), 0, hitPoints);
    if (this.#state.acting === undefined) this.#callNext();
    const rolled = working === String(total) ? '' : ` (${working})`;
    this.#table.say?.(
      `${member.name} ${sign > 0 ? 'takes' : 'heals'} ${Math.max(0, total)}${rolled}, and is at ${hitPoints - member.sheet.lost} of ${hitPoints}.`,
    );
  }

  #afflict(member: Member, name: string, turns: number | undefined): void {
    const others = member.own.conditions.filter((held) => held.name !== name);
    const midTurn = member.id === this.#state.acting || undefined;
    member.own.conditions = [...others, { name, turns, midTurn }];
    this.#table.say?.(`${member.name}: ${name}${turns ? ` for ${countOf(turns, 'round')}` : ''}.`);
  }

  #cure(member: Member, name: string): void {
    member.own.conditions = member.own.conditions.filter((held) => held.name !== name);
    this.#table.say?.(`${member.name}: ${name} ends.`);
  }

  #endTurn(member: Member): void {
    for (const held of member.own.conditions) {
      if (held.midTurn) delete held.midTurn;
      else if (held.turns !== undefined && --held.turns <= 0) this.#cure(member, held.name);
    }
    this.#state.done.push(member.id);
    this.#callNext();
  }

  /** Fallen copies are passed over. A named character who is down may still have rolls to make. */
  #callNext(): void {
    const able = inOrder(this.#members).filter(
      (member) => member.role !== 'copy' || !isDown(member),
    );
    const waiting = able.find(({ id }) => !this.#state.done.includes(id));
    if (!waiting && able.length > 0) {
      this.#state.round += 1;
      this.#state.done = [];
    }
    this.#state.acting = (waiting ?? able[0])?.id;
  }
}

export const plainMode: EncounterMode<State, PlainSheet, Own> = {
  id: 'plain',
  title: 'Plain initiative',
  about: 'For any game: an initiative order with hit points and conditions that count down.',
  system: PLAIN_SYSTEM,
  schemas: { state, sheet: plainSheet, own },
  rested: (template) => ({ ...template, lost: 0 }),
  open: (situation, table) => new PlainFight(situation, table),
};
