import type { ReactNode } from 'react';
import type { Move } from '#shared/rules/encounter/mode.ts';
import { toChoice } from '#shared/rules/form/field.ts';
import { answerOf } from '#shared/rules/form/typed.ts';
import { formatChance } from '#shared/text/numbers.ts';
import type { MoveInHand } from './useMove.ts';

function targetOf(move: Move, inHand: MoveInHand): string | undefined {
  const field = move.fields.find(({ key }) => key === 'target');
  if (field?.type !== 'choice') return undefined;
  const chosen = answerOf(field, inHand.answersFor(move).target);
  return field.options.map(toChoice).find(({ value }) => value === chosen)?.label;
}

interface Props {
  name: string;
  move: Move;
  inHand: MoveInHand;
}

/** A move in a stat block: its chance against the target in the form, which a click rolls. */
export function MoveButton({ name, move, inHand }: Props): ReactNode {
  if (move.obstacle) return <span className="value muted small">{move.obstacle}</span>;
  const probability = inHand.oddsOf(move)[0]?.probability;
  const chance = probability === undefined ? 'Roll' : formatChance(probability);
  const target = move.several ? undefined : targetOf(move, inHand);
  function press(): void {
    // The form is where targets are ticked, and where real dice and refusals show.
    if (move.several) inHand.choose(move.id);
    else void inHand.submit(move);
    inHand.button.current?.focus({ preventScroll: !move.several });
  }
  return (
    <button
      type="button"
      className="plain chance"
      aria-label={
        move.several ? `Aim ${name}` : `Roll ${name}: ${chance}${target ? ` on ${target}` : ''}`
      }
      onClick={press}
    >
      {move.several ? 'Aim…' : chance}
      {target && <small className="muted"> on {target}</small>}
    </button>
  );
}
