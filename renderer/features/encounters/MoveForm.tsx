import { Button, NativeSelect, Switch, TextInput } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import type { TypedAnswers } from '#shared/rules/form/answers.ts';
import { FigureList } from '#renderer/ui/FigureList.tsx';
import { FormFields } from '#renderer/ui/form/Form.tsx';
import { ErrorText } from '#renderer/ui/layout.tsx';
import type { MoveInHand } from './useMove.ts';

interface Props {
  inHand: MoveInHand;
  /** The form of whoever is acting, which keeps the keyboard from turn to turn. */
  leads?: boolean;
}

export function MoveForm({ inHand, leads }: Props): ReactNode {
  const { by, moves, move, filled, button } = inHand;
  const { wanted } = filled;
  useEffect(() => {
    if (leads && document.activeElement === document.body)
      button.current?.focus({ preventScroll: true });
  }, [leads, moves, button]);
  if (!move) return null;
  const answers = inHand.answersFor(move);

  return (
    <form
      className="stack move"
      aria-label={`Move of ${by.name}`}
      onSubmit={(event) => {
        event.preventDefault();
        void inHand.submit(move);
      }}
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
          fields={move.fields}
          typed={answers}
          onChange={(typed) => inHand.choose(move.id, typed as TypedAnswers)}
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
      <ErrorText>{filled.problem}</ErrorText>
    </form>
  );
}
