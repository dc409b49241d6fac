import { clamp } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { type DiceRoll, parseDice, rollDice } from '../dice/expression.ts';
import { type Field, numberField } from '../form/field.ts';
import {
  type Combatant,
  combatantIn,
  type EncounterMode,
  type Move,
  type Setting,
  type Standing,
} from './mode.ts';
import {
  hitPointsLeft,
  PLAIN_SYSTEM,
  type PlainSheet,
  plainSheet,
  USUAL_INITIATIVE,
  withFields,
} from './plainSheet.ts';
import {
  AMOUNT,
  describeCondition,
  INITIATIVE,
  RoundFight,
  type RoundOwn,
  roundOwn,
  ROUNDS,
  type RoundState,
  roundState,
} from './rounds.ts';
import { signsAmong } from './signs.ts';
import { whom } from './target.ts';

type Member = Combatant<PlainSheet, RoundOwn>;

const numbersOf = ({ sheet, fields }: Member): PlainSheet => withFields(sheet, fields);

class PlainFight extends RoundFight<PlainSheet> {
  isDown(member: Member): boolean {
    const { hitPoints = Infinity, lost } = numbersOf(member);
    return lost >= hitPoints;
  }

  protected rollInitiative(member: Member): DiceRoll {
    return this.#roll('Initiative', numbersOf(member).initiative ?? USUAL_INITIATIVE);
  }

  settings(id: number): Setting[] {
    const { fields } = combatantIn(this.members, id);
    const { hitPoints = 'none', initiative = USUAL_INITIATIVE } = withFields({ lost: 0 }, fields);
    return [
      {
        ...numberField('hitPoints', 'Hit points', `${hitPoints}`, 1),
        path: ['sheet', 'hitPoints'],
      },
      {
        key: 'dice',
        label: 'Initiative dice',
        hint: initiative,
        type: 'text',
        path: ['sheet', 'initiative'],
      },
      INITIATIVE,
    ];
  }

  standing(id: number): Standing {
    const member = combatantIn(this.members, id);
    const sheet = numbersOf(member);
    const full = sheet.hitPoints;
    return {
      fate: this.isDown(member) ? 'down' : 'up',
      pools: full ? [{ label: 'HP', left: hitPointsLeft(sheet), full }] : [],
      figures: [],
      conditions: member.own.conditions.map(describeCondition),
      signs: signsAmong(member.own.conditions),
      turn: String(member.own.initiative ?? ''),
    };
  }

  moves(id: number): Move[] {
    const member = combatantIn(this.members, id);
    const target = (initial = id): Field => whom('Who', this.members, initial);
    const on = (targetId: number): Member => combatantIn(this.members, targetId);
    return [
      ...this.nextTurnMove(member),
      {
        id: 'damage',
        label: 'Damage',
        fields: [AMOUNT, target(id === this.state.acting ? this.foesOf(member)[0]?.id : id)],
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
        fields: [{ key: 'name', label: 'Condition', type: 'text' }, ROUNDS, target()],
        make: (answers) =>
          this.afflict(on(answers.number('target')), {
            name: answers.text('name'),
            turns: answers.maybe('turns'),
          }),
      },
      ...this.cureMove(
        member,
        member.own.conditions.map(({ name }) => name),
      ),
    ];
  }

  #roll(label: string, typed: string): DiceRoll {
    return rollDice(parseDice(typed), this.table.dice.named(label));
  }

  #wound(member: Member, amount: string, sign: 1 | -1): void {
    const { hitPoints } = numbersOf(member);
    if (!hitPoints) throw new Refusal(`${member.name} has no hit points yet: type them in first.`);
    const { total, working } = this.#roll('Amount', amount);
    const lost = Math.min(member.sheet.lost, hitPoints);
    member.sheet.lost = clamp(lost + sign * Math.max(0, total), 0, hitPoints);
    if (this.state.acting === undefined) this.callNext();
    const rolled = working === String(total) ? '' : ` (${working})`;
    this.table.say?.(
      `${member.name} ${sign > 0 ? 'takes' : 'heals'} ${Math.max(0, total)}${rolled}, and is at ${hitPoints - member.sheet.lost} of ${hitPoints}.`,
    );
  }
}

export const plainMode: EncounterMode<RoundState, PlainSheet, RoundOwn> = {
  id: 'plain',
  title: 'Plain initiative',
  about: 'For any game: an initiative order with hit points and conditions that count down.',
  system: PLAIN_SYSTEM,
  subjects: ['character', 'custom'],
  readsFields: true,
  groups: true,
  schemas: { state: roundState, sheet: plainSheet, own: roundOwn },
  rested: (template) => ({ ...template, lost: 0 }),
  open: (situation, table) => new PlainFight(situation, table),
};
