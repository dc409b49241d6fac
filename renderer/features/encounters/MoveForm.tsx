import { Button, NativeSelect, Switch, TextInput } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { attempt, randomInt } from 'es-toolkit';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Encounter, Participant } from '#shared/features/encounters/commands.ts';
import { messageOf } from '#shared/refusal.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { Answers } from '#shared/rules/form/answers.ts';
import { type Field, offers } from '#shared/rules/form/field.ts';
import type { Fight } from '#shared/rules/encounter/mode.ts';
import { viewFight } from '#shared/rules/encounter/modes.ts';
import { makeMove } from '#shared/rules/encounter/play.ts';
import { DiceWanted, QuietRoller, readThrow, type Throw } from '#shared/rules/world/roller.ts';
import { call } from '#renderer/core/connection.ts';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { refreshed, useCharts } from '#renderer/core/reads.ts';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { FigureList } from '#renderer/ui/FigureList.tsx';
import { FormFields } from '#renderer/ui/form/Form.tsx';

const spareDice = new QuietRoller(new Dice(randomInt(2 ** 31)));

const isOnOffer = (field: Field, typed: string): boolean =>
  field.type !== 'choice' || offers(field.options, typed);

interface Props {
  encounter: Encounter;
  fight: Fight;
  by: Participant;
  /** The form of whoever is acting, which keeps the keyboard from turn to turn. */
  leads?: boolean;
}

interface Filled {
  /** What is filled in is dropped when the turn moves on, but outlasts an edit of a combatant. */
  turn: string;
  move?: string;
  answers: Record<string, string>;
  /** Real dice so far, and the one that is being asked for. */
  dice: number[];
  wanted?: Throw;
  face?: string;
  problem?: string;
}

export function MoveForm({ encounter, fight, by, leads }: Props): ReactNode {
  const charts = useCharts();
  const [realDice, setRealDice] = useLocalStorage({ key: 'realDice', defaultValue: false });
  const turn = `${by.id} ${fight.when()}`;
  const blank: Filled = { turn, answers: {}, dice: [] };
  const [kept, setFilled] = useState(blank);
  const filled = kept.turn === turn ? kept : blank;
  const { wanted } = filled;
  const button = useRef<HTMLButtonElement>(null);
  const busy = useRef(false);
  useEffect(() => {
    if (leads && document.activeElement === document.body)
      button.current?.focus({ preventScroll: true });
  }, [leads, encounter]);

  const moves = fight.moves(by.id);
  const move = moves.find(({ id }) => id === filled.move) ?? moves[0];
  if (!move) return null;
  const answers = Object.fromEntries(
    Object.entries(filled.answers).filter(([key, typed]) =>
      move.fields.some((field) => field.key === key && isOnOffer(field, typed)),
    ),
  );
  const [, odds] = attempt(() => move.odds?.(new Answers(move.fields, answers)));

  function diceSoFar(): number[] {
    if (!wanted) return [];
    const { label, count, sides } = wanted;
    const total = filled.face?.trim()
      ? readThrow(wanted, filled.face)
      : spareDice.roll(label, sides, count);
    return [...filled.dice, total];
  }

  async function submit(id: string): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    let dice: number[] = [];
    try {
      dice = diceSoFar();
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
        setFilled({ ...filled, dice, wanted: error.wanted, face: '', problem: undefined });
      else setFilled({ ...filled, problem: messageOf(error) });
    } finally {
      busy.current = false;
    }
  }

  return (
    <form
      className="stack move"
      aria-label={`Move of ${by.name}`}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(move.id);
      }}
      onKeyDown={(event) => {
        if (event.key === 'Escape' && wanted) setFilled({ ...blank, move: move.id, answers });
        if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return;
        event.preventDefault();
        void submit(move.id);
      }}
    >
      <div className="row wrap end controls">
        <NativeSelect
          label="Move"
          data={moves.map(({ id, label, obstacle }) => ({
            value: id,
            label: obstacle ? `${label} (${obstacle})` : label,
            disabled: !!obstacle,
          }))}
          value={move.id}
          onChange={({ target }) => setFilled({ ...blank, move: target.value })}
        />
        <FormFields
          key={move.id}
          fields={move.fields}
          typed={answers}
          onChange={(typed) =>
            setFilled({ ...blank, move: move.id, answers: typed as Filled['answers'] })
          }
        />
      </div>
      <div className="row wrap">
        {wanted && (
          <label className="row">
            <b>
              {wanted.label}, {wanted.count}d{wanted.sides}
            </b>
            <TextInput
              key={filled.dice.length}
              autoFocus
              w={110}
              autoComplete="off"
              placeholder="Enter rolls it"
              value={filled.face}
              onChange={({ target }) => setFilled({ ...filled, face: target.value })}
            />
          </label>
        )}
        <Button ref={button} type="submit" variant={leads ? 'filled' : 'default'}>
          Do it
        </Button>
        <span className="grow">
          <FigureList figures={odds ?? []} />
        </span>
        {leads && (
          <Switch
            label="Real dice"
            checked={realDice}
            onChange={({ target }) => setRealDice(target.checked)}
          />
        )}
      </div>
      <ErrorText>{filled.problem}</ErrorText>
    </form>
  );
}
