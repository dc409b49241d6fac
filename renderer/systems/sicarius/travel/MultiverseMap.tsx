import type { ReactNode } from 'react';
import type { Realm } from '#shared/model/entry.ts';
import { formatLevel } from '#shared/model/levelScale.ts';
import { stepsBetween } from '#shared/rules/systems/sicarius/sheets/realm.ts';
import { countOf } from '#shared/text/numbers.ts';
import { Level, LEVEL_TICKS } from '#renderer/ui/Level.tsx';
import { layOut, routeBetween, UNKNOWN_Y, xOf } from './layout.ts';

interface Props {
  realms: Realm[];
  from?: Realm;
  to?: Realm;
  onPick(id: number): void;
}

export function MultiverseMap({ realms, from, to, onPick }: Props): ReactNode {
  const { spots, techTicks } = layOut(realms, [from?.id, to?.id]);
  const [start, end] = [from, to].map((realm) => spots.find((spot) => spot.realm === realm));
  return (
    <div className="multiverse" role="group" aria-label="Map of the multiverse">
      <div className="plot">
        <div aria-hidden>
          {techTicks.map(({ level, y }) => (
            <span key={level} className="tech" style={{ top: `${y}%` }}>
              <span>TL {level}</span>
            </span>
          ))}
          {spots.some(({ y }) => y === UNKNOWN_Y) && (
            <span className="tech" style={{ top: `${UNKNOWN_Y}%` }}>
              <span>No TL</span>
            </span>
          )}
          {LEVEL_TICKS.map((level) => (
            <span key={level} className="tick" style={{ left: `${xOf(level)}%` }}>
              {{ '-50': 'Order ', 50: 'Chaos ' }[level]}
              {formatLevel(level)}
            </span>
          ))}
          {start && end && (
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
              <polyline
                points={routeBetween(start, end)
                  .map(({ x, y }) => `${x},${y}`)
                  .join(' ')}
              />
            </svg>
          )}
        </div>
        {spots.map(({ realm, x, y, label }) => {
          const away = from && from !== realm && countOf(stepsBetween(from, realm).value, 'step');
          return (
            <button
              key={realm.id}
              type="button"
              className={`plain spot ${label ?? ''} ${realm === from ? 'from' : ''}`}
              style={{ left: `${x}%`, top: `${y}%` }}
              aria-label={`${formatLevel(realm.level)} ${realm.name} ${away || ''}`.trim()}
              aria-pressed={realm === (to ?? from)}
              onClick={() => onPick(realm.id)}
            >
              <Level value={realm.level} />{' '}
              <span className="name">
                <span className="clipped">{realm.name}</span>{' '}
                {away && <span className="muted">{away}</span>}
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
