import { Tooltip } from '@mantine/core';
import { type ReactNode, useId, useState } from 'react';
import type { Cell, Roll } from '#shared/rules/statBlock.ts';
import { formatChance, formatNumber } from '#shared/text/numbers.ts';
import { Breakdown } from '#renderer/ui/Figure.tsx';
import { openDeed } from './openDeed.ts';
import { rollDeed } from './rollDeed.tsx';

interface Props {
  /** What is rolled, for a screen reader. */
  name: string;
  roll: Roll;
  /** What the sheet says, for when the deed cannot give a chance, as before a target is chosen. */
  known?: Cell;
  actorId: number;
  /** Shown in place of the chance. */
  children?: ReactNode;
}

function textOf(cell: Cell | undefined): string {
  if (typeof cell !== 'object') return String(cell ?? '');
  return cell.probability === undefined ? formatNumber(cell.value) : formatChance(cell.probability);
}

/** A chance that a click rolls. Its working shows on hover and on focus, and until then costs nothing. */
export function RollButton({ name, roll, known, actorId, children }: Props): ReactNode {
  const { deed, given = {}, asks, chance = typeof known === 'object' ? known : undefined } = roll;
  const actor = roll.actorId ?? actorId;
  const text = textOf(chance ?? known);
  const workingId = useId();
  const [pointedAt, pointAt] = useState<HTMLElement>();
  const working = (
    <div className="stack" style={{ gap: 6 }}>
      {chance && <Breakdown figure={chance} />}
      {roll.obstacle && <p>{roll.obstacle}</p>}
      <p className="muted small">
        {asks ? 'Click to open its dialog.' : 'Click to roll. Shift+click to choose how.'}
      </p>
    </div>
  );
  return (
    <>
      <button
        type="button"
        className={children ? 'plain' : 'plain chance'}
        aria-label={`Roll ${name}${text && `: ${text}`}`}
        aria-haspopup={asks ? 'dialog' : undefined}
        aria-describedby={pointedAt && workingId}
        onMouseEnter={({ currentTarget }) => pointAt(currentTarget)}
        onMouseLeave={() => pointAt(undefined)}
        onFocus={({ target }) => target.matches(':focus-visible') && pointAt(target)}
        onBlur={() => pointAt(undefined)}
        onKeyDown={({ key }) => key === 'Escape' && pointAt(undefined)}
        onClick={({ shiftKey }) => {
          if (asks || shiftKey) openDeed(deed, actor, given);
          else void rollDeed({ deed, actorId: actor, given });
        }}
      >
        {children ?? (text || (asks ? 'Roll…' : 'Roll'))}
      </button>
      {pointedAt && (
        <Tooltip
          opened
          target={pointedAt}
          label={<div id={workingId}>{working}</div>}
          classNames={{ tooltip: 'working' }}
          position="left"
        />
      )}
    </>
  );
}
