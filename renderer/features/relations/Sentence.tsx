import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import { type Attitude, ATTITUDES } from '#shared/model/attitudes.ts';
import { phraseOf } from '#shared/features/relations/model.ts';

export const ATTITUDE_OPTIONS = ATTITUDES.map((value) => ({ value, label: upperFirst(value) }));

/** A neutral attitude goes without saying. */
export function AttitudeMark({ attitude }: { attitude: Attitude }): ReactNode {
  return attitude !== 'neutral' && <span className={`attitude ${attitude}`}>{attitude}</span>;
}

interface Props {
  relation: { type: string; mutual: boolean; attitude: Attitude };
  from: ReactNode;
  to: ReactNode;
}

/** A relation reads the same from both of its ends. */
export function Sentence({ relation: { type, mutual, attitude }, from, to }: Props): ReactNode {
  return (
    <span className="relation-sentence">
      {from} <b>{phraseOf(type)}</b> {to}{' '}
      {mutual && type !== 'partner' && <span className="muted small">both ways </span>}
      <AttitudeMark attitude={attitude} />
    </span>
  );
}
