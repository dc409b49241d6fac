import { Button, NativeSelect, Switch, TextInput } from '@mantine/core';
import { omit } from 'es-toolkit';
import { type ReactNode, useEffect } from 'react';
import { SET_ON_MAP } from '#shared/rules/encounter/aim.ts';
import type { TypedAnswers } from '#shared/rules/form/answers.ts';
import { nameOfThrow } from '#shared/rules/world/roller.ts';
import { FigureList } from '#renderer/ui/FigureList.tsx';
import { FormFields } from '#renderer/ui/form/Form.tsx';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { submitting } from '#renderer/ui/submitting.ts';
import { Caught } from './Aiming.tsx';
import type { MoveInHand } from './useMove.ts';

interface Props {
  inHand: MoveInHand;
  /** The form of whoever is acting, which keeps the keyboard from turn to turn. */
  leads?: boolean;
}

export function MoveForm({ inHand, leads }: Props): ReactNode {
  const { by, moves, move, filled, button, aim } = inHand;
  const { wanted } = filled;
  useEffect(() => {
    if (leads && document.activeElement === document.body)
      button.current?.focus({ preventScroll: true });
  }, [leads, moves, button]);
  if (!move) return null;
  const answers = inHand.answersFor(move);
  // An area goes to a target that is newly chosen.
  const change = (typed: TypedAnswers): void =>
    inHand.choose(move.id, typed.target === answers.target ? typed : omit(typed, ['aim']));

  return (
    <form
      className="stack move"
      aria-label={`Move of ${by.name}`}
      onSubmit={submitting(() => inHand.submit(move))}
      onKeyDown={(event) => {
        if (event.key === 'Escape' && wanted) inHand.choose(move.id, answers);
        if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return;
        event.preventDefault();
        void inHand.submit(move);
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
          onChange={({ target }) => inHand.choose(target.value)}
        />
        <FormFields
          key={move.id}
          fields={move.fields.filter((field) => !SET_ON_MAP.includes(field))}
          typed={answers}
          onChange={(typed) => change(typed as TypedAnswers)}
        />
      </div>
      {aim?.patch && <Caught inHand={inHand} aim={aim} />}
      <div className="row wrap">
        {wanted && (
          <label className="row">
            <b>
              {wanted.label}, {nameOfThrow(wanted)}
            </b>
            <TextInput
              key={filled.dice.length}
              autoFocus
              w={110}
              autoComplete="off"
              placeholder="Enter rolls it"
              value={filled.face}
              onChange={({ target }) => inHand.typeFace(target.value)}
            />
          </label>
        )}
        <Button ref={button} type="submit" variant={leads ? 'filled' : 'default'}>
          Do it
        </Button>
        <span className="grow">
          <FigureList figures={inHand.oddsOf(move)} />
        </span>
        {leads && (
          <Switch
            label="Real dice"
            checked={inHand.realDice}
            onChange={({ target }) => inHand.setRealDice(target.checked)}
          />
        )}
      </div>
      <ErrorText>{filled.problem ?? aim?.obstacle}</ErrorText>
    </form>
  );
}
