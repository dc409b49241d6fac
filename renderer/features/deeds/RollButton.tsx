import { Tooltip } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Roll } from '#shared/rules/statBlock.ts';
import { formatProbability } from '#shared/text/numbers.ts';
import { Breakdown } from '#renderer/ui/Figure.tsx';
import { openDeed } from './openDeed.ts';
import { rollDeed } from './rollDeed.tsx';

interface Props {
  /** What is rolled, for a screen reader. */
  name: string;
  roll: Roll;
  actorId: number;
  /** Shown in place of the chance. */
  children?: ReactNode;
}

/** A chance that a click rolls. Its working shows on hover and on focus. */
export function RollButton({ name, roll, actorId, children }: Props): ReactNode {
  const { deed, given = {}, asks, chance } = roll;
  const actor = roll.actorId ?? actorId;
  const percent = chance?.probability === undefined ? '' : formatProbability(chance.probability);
  const working = (
    <div className="stack" style={{ gap: 6 }}>
      {chance && <Breakdown figure={chance} />}
      <p className="muted small">
        {asks ? 'Click to open its dialog.' : 'Click to roll. Shift+click to choose how.'}
      </p>
    </div>
  );
  return (
    <Tooltip
      label={working}
      className="working"
      position="left"
      openDelay={350}
      events={{ hover: true, focus: true, touch: false }}
    >
      <button
        type="button"
        className={children ? 'plain' : 'plain chance'}
        aria-label={`Roll ${name}${percent && `: ${percent}`}`}
        aria-haspopup={asks ? 'dialog' : undefined}
        onClick={({ shiftKey }) => {
          if (asks || shiftKey) openDeed(deed, actor, given);
          else void rollDeed({ deed, actorId: actor, given });
        }}
      >
        {children ?? (percent || 'Roll')}
      </button>
    </Tooltip>
  );
}
