import { useLocalStorage } from '@mantine/hooks';
import { attempt, pickBy, randomInt } from 'es-toolkit';
import { type RefObject, useMemo, useRef, useState } from 'react';
import type { Participant } from '#shared/features/encounters/commands.ts';
import { messageOf } from '#shared/refusal.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import type { Aim } from '#shared/rules/encounter/aim.ts';
import type { Move } from '#shared/rules/encounter/mode.ts';
import { viewFight } from '#shared/rules/encounter/modes.ts';
import { makeMove } from '#shared/rules/encounter/play.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { Answers, type TypedAnswers } from '#shared/rules/form/answers.ts';
import { offers } from '#shared/rules/form/field.ts';
import { DiceWanted, QuietRoller, readThrow, type Throw } from '#shared/rules/world/roller.ts';
import { call } from '#renderer/core/connection.ts';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { refreshed, useCharts } from '#renderer/core/reads.ts';
import type { FightProps } from './useFight.ts';

const spareDice = new QuietRoller(new Dice(randomInt(2 ** 31)));

interface Filled {
  /** What is filled in is dropped when the turn moves on, but outlasts an edit of a combatant. */
  turn: string;
  move?: string;
  answers: TypedAnswers;
  /** Real dice so far, and the one that is being asked for. */
  dice: number[];
  wanted?: Throw;
  face?: string;
  problem?: string;
}

/** The move that a combatant is about to make. Its form and the stat block beside it share this. */
export interface MoveInHand {
  by: Participant;
  everyone: Participant[];
  /** On a map: where the move lands as it is filled in. */
  aim: Aim | undefined;
  moves: Move[];
  move: Move | undefined;
  filled: Filled;
  /** The form's button, which gets the keyboard back after a move. */
  button: RefObject<HTMLButtonElement | null>;
  realDice: boolean;
  setRealDice(on: boolean): void;
  /** What is filled in, as far as that move asks for it. */
  answersFor(move: Move): TypedAnswers;
  oddsOf(move: Move): Figure[];
  choose(move: string, answers?: TypedAnswers): void;
  /** Changes some answers of the move in hand. */
  answer(changes: TypedAnswers): void;
  typeFace(face: string): void;
  submit(move: Move): Promise<void>;
}

export function useMove({ encounter, fight }: FightProps, by: Participant): MoveInHand {
  const charts = useCharts();
  const [realDice, setRealDice] = useLocalStorage({ key: 'realDice', defaultValue: false });
  const turn = `${by.id} ${fight.when()}`;
  const blank: Filled = { turn, answers: {}, dice: [] };
  const [kept, setFilled] = useState(blank);
  const filled = kept.turn === turn ? kept : blank;
  const button = useRef<HTMLButtonElement>(null);
  const busy = useRef(false);
  const moves = useMemo(() => fight.moves(by.id), [fight, by.id]);

  const answersFor = ({ fields }: Move): TypedAnswers =>
    pickBy(filled.answers, (typed, key) =>
      fields.some(
        (one) => one.key === key && (one.type !== 'choice' || offers(one.options, typed)),
      ),
    ) as TypedAnswers;

  function diceSoFar(move: Move): number[] {
    const { wanted, face } = filled;
    if (!wanted || filled.move !== move.id) return [];
    const { label, count, sides } = wanted;
    const total = face?.trim() ? readThrow(wanted, face) : spareDice.roll(label, sides, count);
    return [...filled.dice, total];
  }

  async function submit(move: Move): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    const [{ id }, answers] = [move, answersFor(move)];
    const tried = { ...(filled.move === id ? filled : blank), move: id, answers };
    let dice: number[] = [];
    try {
      dice = diceSoFar(move);
      // A trial on a copy stops at the first die that has not been typed in yet.
      if (realDice) makeMove(viewFight(structuredClone(encounter), charts, dice), by, id, answers);
      await saveAllDrafts();
      await call('encounter.move', { id: encounter.id, combatant: by.id, move: id, answers, dice });
      // The keyboard may have gone elsewhere while the move was being made.
      if (button.current?.form?.contains(document.activeElement))
        button.current.focus({ preventScroll: true });
      await refreshed();
      setFilled(blank);
    } catch (error) {
      if (error instanceof DiceWanted)
        setFilled({ ...tried, dice, wanted: error.wanted, face: '', problem: undefined });
      else setFilled({ ...tried, problem: messageOf(error) });
    } finally {
      busy.current = false;
    }
  }

  const chosen = moves.find(({ id }) => id === filled.move) ?? moves[0];
  const [, aim] = attempt(
    () => encounter.map && chosen?.aim?.(new Answers(chosen.fields, answersFor(chosen))),
  );
  return {
    by,
    everyone: encounter.combatants,
    aim: aim ?? undefined,
    moves,
    move: chosen,
    filled,
    button,
    realDice,
    setRealDice,
    answersFor,
    oddsOf: (move) =>
      attempt(() => move.odds?.(new Answers(move.fields, answersFor(move))))[1] ?? [],
    choose: (move, answers = {}) => setFilled({ ...blank, move, answers }),
    answer: (changes) =>
      setFilled({ ...blank, move: chosen?.id, answers: { ...filled.answers, ...changes } }),
    typeFace: (face) => setFilled({ ...filled, face }),
    submit,
  };
}
