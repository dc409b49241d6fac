import { IconEye, IconEyeOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { LoggedRoll } from '#shared/features/dice/commands.ts';
import { DROPPED } from '#shared/rules/dice/term.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { changeTray } from './tray.ts';

const LIMIT = 20;

/** The evaluator's working, with each die of a bracket drawn as a die. */
function Working({ text }: { text: string }): ReactNode {
  return text.split(/\[(.*?)\]/).map((part, index) =>
    index % 2 === 0
      ? part
      : part.split(', ').map((die, place) => (
          <span key={`${index} ${place}`} className="die">
            {die.endsWith(DROPPED) ? <s title="Dropped">{die.slice(0, -DROPPED.length)}</s> : die}
          </span>
        )),
  );
}

function Result({ who, total, working, verdict, cards }: LoggedRoll['results'][number]): ReactNode {
  return (
    <div className="row result">
      <span className="grow">
        {who && <b>{who} </b>}
        <Working text={working} /> {cards && <span className="muted">{cards.join(' ')} </span>}
        {verdict && (
          <span className={verdict.success ? 'verdict' : 'verdict danger'}>
            {verdict.success ? 'Success' : 'Failure'} by {formatNumber(Math.abs(verdict.margin))}
            <span className="muted"> against {formatNumber(verdict.target)}</span>
          </span>
        )}
      </span>{' '}
      <b className="total">{formatNumber(total)}</b>
    </div>
  );
}

function Logged({ roll: { id, formula, hidden, results } }: { roll: LoggedRoll }): ReactNode {
  const made = results.filter(({ verdict }) => verdict?.success).length;
  const shown = results.map((result, index) => <Result key={index} {...result} />);
  return (
    <li>
      <div className="row small">
        <LinkButton
          className="clipped"
          title="Use this formula again"
          onClick={() => changeTray({ formula, focus: { on: 'formula' } })}
        >
          {formula}
        </LinkButton>
        <span className="grow muted">
          {hidden && 'hidden '}
          {results.length > 1 && results[0]?.verdict && `${made} of ${results.length} succeed`}
        </span>
        <IconButton
          label={hidden ? 'Let players see this roll' : 'Hide this roll from players'}
          icon={hidden ? IconEyeOff : IconEye}
          onClick={() => act('dice.update', { id, set: { hidden: !hidden } })}
        />
      </div>
      {shown}
    </li>
  );
}

export function RollLog({
  offset,
  onOffset,
}: {
  offset: number;
  onOffset(offset: number): void;
}): ReactNode {
  const { data } = useRead('dice.log', { offset, limit: LIMIT }, { keep: true });
  if (!data) return null;
  if (data.total === 0) {
    return (
      <p className="muted">Type a formula and press Enter, or click a skill or stat on a sheet.</p>
    );
  }
  return (
    <>
      <ol className="bare roll-log" aria-label="Rolls" aria-live="polite">
        {data.rolls.map((roll) => (
          <Logged key={roll.id} roll={roll} />
        ))}
      </ol>
      <div className="row">
        <Pager total={data.total} offset={offset} limit={LIMIT} onChange={onOffset} />
        <span className="grow" />
        <LinkButton className="small" onClick={() => act('dice.clear', {})}>
          Clear the log
        </LinkButton>
      </div>
    </>
  );
}
