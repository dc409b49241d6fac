import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { explainIssue } from '../../shared/refusal.ts';
import type { Rolled, Throw } from '../../shared/rules/world/roller.ts';
import { readNumber } from '../../shared/text/numbers.ts';
import { wholeNumber } from '../../shared/values.ts';
import { ErrorText } from '../ui/layout.tsx';
import { DiceList } from './ReportView.tsx';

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
  const { label, count, sides } = wanted;
  const [dice, totals] = [`${count}d${sides}`, rolled.map(({ total }) => total)];
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const { data, error } = wholeNumber(dice, count, count * sides).safeParse(
          readNumber(typed),
        );
        if (error) setProblem(explainIssue(error));
        else onRolls([...totals, data], true);
      }}
    >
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
        <Button variant="default" onClick={() => onRolls(totals, false)}>
          Roll the rest
        </Button>
        <Button type="submit">Next</Button>
      </div>
    </form>
  );
}
