import { clamp } from 'es-toolkit';
import type { ReactNode } from 'react';
import { type PoolChange, readPoolChange } from '#shared/rules/poolChange.ts';
import { numberIn, type Pool } from '#shared/rules/statBlock.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { useNewText } from '#renderer/core/useDraft.ts';
import { DraftProblem } from './DraftProblem.tsx';
import { FigureValue } from './Figure.tsx';
import { InPlace } from './InPlace.tsx';
import './poolBar.css';

interface Props {
  pool: Pick<Pool, 'label' | 'short' | 'left' | 'full' | 'tone'>;
  /** Names whose pool it is, so that what is typed finds its way back. */
  owner: string;
  /** Rejects when the change is refused. Left out, the bar only shows. */
  onChange?(change: PoolChange): Promise<unknown>;
}

/** What is left of a pool. A click on it opens a box that takes `-12`, `+5` or `40`. */
export function PoolBar({ pool, owner, onChange }: Props): ReactNode {
  const { label, short, left, full, tone } = pool;
  const key = JSON.stringify(['pool', owner, label]);
  const box = useNewText(label, key, async (typed) => onChange?.(readPoolChange(typed)));
  const most = numberIn(full);
  const amounts =
    full === 0 && left === 0 ? (
      <span className="amounts">Not set</span>
    ) : (
      <span className="amounts">
        <b>{formatNumber(left)}</b> /{' '}
        {typeof full === 'number' ? formatNumber(full) : <FigureValue figure={full} />}
      </span>
    );
  return (
    <div className="pool" role="group" aria-label={label} data-tone={tone}>
      <span className="name">
        {label} {short && <small>{short}</small>}
      </span>
      {onChange ? (
        <InPlace label={`${label} left`} shown={amounts} bindings={[{ key }]}>
          <span className="field">
            <input
              className="input number"
              aria-label={`Change ${label}`}
              placeholder={`${left}, -12, +5`}
              autoComplete="off"
              value={box.typed}
              onChange={({ target }) => box.change(target.value)}
              // When the whole window loses the focus, the typing may go on later.
              onBlur={({ target }) => target !== document.activeElement && void box.enter()}
              onKeyDown={(event) => {
                if (event.key === 'Enter') void box.enter();
                if (event.key === 'Escape') box.change('');
              }}
            />
            <DraftProblem state={box.state} />
          </span>
        </InPlace>
      ) : (
        amounts
      )}
      <span className="bar" aria-hidden>
        <span style={{ width: `${clamp((100 * left) / (most || 1), 0, 100)}%` }} />
      </span>
    </div>
  );
}
