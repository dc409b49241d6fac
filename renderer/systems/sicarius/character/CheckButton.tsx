import type { ReactNode } from 'react';
import { asDiceName, offerCheck } from '#renderer/features/dice/index.ts';

interface Props {
  who: number;
  /** The value of the sheet that the Infinite Die has to stay under. */
  name: string;
  /** The name spelled out. */
  title?: string;
  children: ReactNode;
}

export function CheckButton({ who, name, title = name, children }: Props): ReactNode {
  return (
    <button
      type="button"
      className="plain rolls"
      title={`Roll ${title}`}
      onClick={() => offerCheck(who, `ID <= ${asDiceName(name)}`)}
    >
      {children}
    </button>
  );
}
