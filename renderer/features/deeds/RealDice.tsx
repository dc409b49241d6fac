import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { messageOf } from '#shared/refusal.ts';
import { nameOfThrow, readThrow, type Rolled, type Throw } from '#shared/rules/world/roller.ts';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { submitting } from '#renderer/ui/submitting.ts';
import { DiceList } from '#renderer/features/chronicle/index.ts';

interface Props {
  wanted: Throw;
  rolled: Rolled[];
  onRolls(rolls: number[], askForMore: boolean): void;
  onCancel(): void;
}

/** Asks for one throw of real dice. Nothing is booked until the last is in. */
export function RealDice({ wanted, rolled, onRolls, onCancel }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState('');
  const { label } = wanted;
  const [dice, totals] = [nameOfThrow(wanted), rolled.map(({ total }) => total)];

  function send(askForMore: boolean): void {
    try {
      const leftToArbiter = !askForMore && typed.trim() === '';
      onRolls(leftToArbiter ? totals : [...totals, readThrow(wanted, typed)], askForMore);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  return (
    <form className="stack" onSubmit={submitting(() => send(true))}>
      <DiceList dice={rolled} />
      <label className="row">
        <span className="grow">
          {label}: roll <b>{dice}</b>
        </span>
        <input
          autoFocus
          className="input number"
          style={{ width: 90 }}
          aria-label={`${label}: ${dice}`}
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <ErrorText>{problem}</ErrorText>
      <div className="row">
        <Button variant="subtle" color="gray" onClick={onCancel}>
          Start over
        </Button>
        <span className="grow" />
        <Button variant="default" onClick={() => send(false)}>
          Roll the rest
        </Button>
        <Button type="submit">Next</Button>
      </div>
    </form>
  );
}
