import type { ReactNode } from 'react';
import type { PlayerTurns } from '#shared/features/playerScreen/commands.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { Fitted } from './Fitted.tsx';

const LONGEST_COLUMN = 12;

export function Turns({
  turns: { when, fighters },
  alone,
}: {
  turns: PlayerTurns;
  alone: boolean;
}): ReactNode {
  const columns = Math.min(alone ? 5 : 2, Math.ceil(fighters.length / LONGEST_COLUMN));
  return (
    <div className="turns" data-alone={alone || undefined}>
      <Fitted key={String(alone)} className="order">
        <h2>{when}</h2>
        <ol aria-label="Who acts when" style={{ columnCount: columns || 1 }}>
          {fighters.map(({ name, kind, picture, acting, out, signs }, index) => (
            <li key={index} aria-current={acting || undefined}>
              <Face entry={{ name, kind, picture }} />
              <span>
                {out ? <s>{name}</s> : name}
                {signs.length > 0 && <small> {signs.join(', ')}</small>}
              </span>
            </li>
          ))}
        </ol>
      </Fitted>
    </div>
  );
}
