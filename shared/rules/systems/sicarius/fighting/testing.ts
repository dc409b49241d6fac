import { expect } from 'vitest';
import { type ChartEdit, Charts } from '#shared/rules/chart.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { Answers, type TypedAnswers } from '#shared/rules/form/answers.ts';
import { makeMove } from '#shared/rules/encounter/play.ts';
import { QuietRoller, type Roller, RecordingRoller } from '#shared/rules/world/roller.ts';
import { toChoice } from '#shared/rules/form/field.ts';
import { characterSheet } from '../sheets/character.ts';
import type { BattleSituation } from './battle.ts';
import { sicariusMode } from './mode.ts';
import { battleState, ownState } from './state.ts';

const STATS = { MI: 50, EN: 50, AG: 50, DX: 50, IN: 50, RE: 50, SP: 50, PE: 50, LU: 50, MAS: 50 };

export interface Cast {
  side?: string;
  stats?: object;
  ranks?: Record<string, number>;
  gear?: object;
  sheet?: object;
  own?: object;
  belongings?: BattleSituation['combatants'][number]['belongings'];
}

/** Everyone has LIF 200 and QIC 45, and is a side of their own, unless it says otherwise. */
export function situationOf(cast: Record<string, Cast>): BattleSituation {
  const combatants = Object.entries(cast).map(([name, { ranks = {}, ...one }], index) => ({
    id: index + 1,
    name,
    side: one.side ?? name,
    role: 'copy' as const,
    source: null,
    belongings: one.belongings ?? [],
    own: ownState.parse(one.own ?? {}),
    sheet: characterSheet.parse({
      stats: { ...STATS, ...one.stats },
      overrides: Object.fromEntries(
        Object.entries(ranks).map(([skill, rank]) => [`rank.${skill}`, rank]),
      ),
      gear: one.gear,
      ...one.sheet,
    }),
  }));
  return { state: battleState.parse({}), combatants, level: 0, began: 0, localDay: 86_400 };
}

/** A fight as the tracker runs it: opened afresh, from JSON, for every move. */
export function tracked(
  start: BattleSituation,
  edits: ChartEdit[] = [],
  opening: Roller = new QuietRoller(new Dice(1)),
) {
  let situation = start;
  const log: string[] = [];
  function open(dice: Roller = new RecordingRoller([])) {
    situation = JSON.parse(JSON.stringify(situation));
    return sicariusMode.open(situation, {
      charts: new Charts(edits),
      dice,
      say: (text) => log.push(text),
    });
  }
  const first = open(opening);
  for (const { id } of situation.combatants) first.enter(id);
  first.settle();

  const who = (name: string) =>
    situation.combatants.find((one) => one.name === name) as BattleSituation['combatants'][number];
  const acting = () => situation.combatants.find(({ id }) => id === situation.state.acting)?.name;
  /** `rolls` are all the dice that the move may use. */
  function move(name: string, id: string, rolls: number[] = [], answers: TypedAnswers = {}) {
    const dice = new RecordingRoller(rolls);
    const fight = open(dice);
    const field = fight
      .moves(who(name).id)
      .find((one) => one.id === id)
      ?.fields.find(({ key }) => key === 'weapon');
    const weapon =
      field?.type === 'choice' &&
      field.options.map(toChoice).find(({ label }) => label === answers.weapon)?.value;
    makeMove(fight, who(name), id, weapon ? { ...answers, weapon } : answers);
    expect(dice.rolled).toHaveLength(rolls.length);
  }
  return {
    log,
    open,
    who,
    acting,
    move,
    pulse: () => situation.state.pulse,
    /** Everyone else waits until it is this one's turn. */
    turn(name: string, id: string, rolls: number[] = [], answers: TypedAnswers = {}) {
      while (acting() !== name) move(acting() ?? '', 'wait');
      move(name, id, rolls, answers);
    },
    lost: (name: string) => who(name).sheet.lost.LIF ?? 0,
    standing: (name: string) => open().standing(who(name).id),
    offered: (name: string) =>
      open()
        .moves(who(name).id)
        .map(({ id }) => id),
    odds(name: string, id: string, answers: TypedAnswers = {}) {
      const found = open()
        .moves(who(name).id)
        .find((one) => one.id === id);
      return found?.odds?.(new Answers(found.fields, answers)).map(({ value }) => value);
    },
  };
}

export const fight = (cast: Record<string, Cast>, edits?: ChartEdit[]) =>
  tracked(situationOf(cast), edits);
