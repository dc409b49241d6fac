import { clamp, isEqual } from 'es-toolkit';
import { type CSSProperties, memo, type ReactNode, useMemo, useState } from 'react';
import type { BattleMap, Participant } from '#shared/features/encounters/commands.ts';
import { snapToken, tripTo } from '#shared/features/encounters/tokens.ts';
import type { Spot } from '#shared/features/maps/model.ts';
import { sidesOf } from '#shared/rules/encounter/play.ts';
import { refreshed } from '#renderer/core/reads.ts';
import { Signal, useSignal } from '#renderer/core/signal.ts';
import { act } from '#renderer/core/writes.ts';
import { MapMarker, Token, TokenScale } from '#renderer/features/maps/index.ts';
import { Handle } from './Handle.tsx';
import { Marks } from './Marks.tsx';
import type { FightProps } from './useFight.ts';

export interface MapProps extends FightProps {
  map: BattleMap;
}

/** Kept outside React's state, so that a drag draws only its own trail again. */
type Dragged = Signal<{ who: Participant; to: Spot } | undefined>;

function Trail({
  encounter,
  fight,
  map,
  dragged,
  free,
}: MapProps & { dragged: Dragged; free: boolean }): ReactNode {
  const { who, to } = useSignal(dragged) ?? {};
  const isMove = !free && encounter.status === 'running';
  const trip = useMemo(() => who && to && tripTo(fight, who, to, isMove), [fight, who, to, isMove]);
  if (!who || !to || !trip) return null;
  const { feet, way, cost, obstacle } = trip;
  const share = fight.ground.sizeOf(who) / map.width;
  return (
    <>
      <Marks map={map} line={way} barred={!!obstacle} />
      <MapMarker spot={to}>
        <span className="landing" style={{ '--share': share } as CSSProperties}>
          <span className="fight-label" role="status" data-barred={obstacle && true}>
            {[`${feet} ft`, obstacle ?? cost].filter(Boolean).join(' · ')}
          </span>
        </span>
      </MapMarker>
    </>
  );
}

interface TokenProps extends MapProps {
  who: Participant;
  side: number;
  isCaught: boolean;
  free: boolean;
  dragged: Dragged;
  onPick(id: number): void;
}

const CombatantToken = memo(function CombatantToken(props: TokenProps): ReactNode {
  const { encounter, fight, map, who, side, isCaught, free, dragged } = props;
  const { id, name, source, concealed } = who;
  const { ground } = fight;
  const {
    fate,
    pools: [life],
    conditions,
  } = useMemo(() => fight.standing(id), [fight, id]);
  const spot = ground.toSpot(ground.placeOf(who));
  const snapped = (to: Spot): Spot =>
    ground.toSpot(ground.toFeet(snapToken(to, ground.sizeOf(who), map)));
  function drag(at: Spot | undefined): void {
    const next = at && { who, to: snapped(at) };
    if (!isEqual(next?.to, dragged.get()?.to)) dragged.set(next);
  }
  async function drop(to: Spot): Promise<void> {
    if (!isEqual(snapped(to), spot)) {
      await act('token.move', { id: encounter.id, combatant: id, to, free });
      await refreshed();
    }
    dragged.set(undefined);
  }
  const left = life && `${100 * clamp(life.left / life.full, 0, 1)}%`;
  return (
    <Handle
      {...{ map, spot }}
      label={[`Token of ${name}`, ...(concealed ? ['concealed'] : []), ...conditions].join(', ')}
      className={`token-handle${isCaught ? ' caught' : ''}${concealed ? ' concealed' : ''}`}
      onClick={() => props.onPick(id)}
      onDrag={drag}
      onDrop={drop}
    >
      <Token
        {...{ name, side }}
        face={source ?? { name, kind: 'npc' }}
        size={ground.sizeOf(who) / map.width}
        acting={encounter.status === 'running' && fight.acting() === id}
        out={fate !== 'up'}
      >
        {conditions.length > 0 && fate === 'up' && <span className="token-conditions">!</span>}
        {left && fate === 'up' && (
          <span className="token-life" style={{ '--left': left } as CSSProperties} />
        )}
      </Token>
    </Handle>
  );
});

interface Props extends MapProps {
  caught: number[];
  /** Dragging only puts a token somewhere else, and is no move of the game. */
  free: boolean;
  /** It must be the same function from one drawing to the next. */
  onPick(id: number): void;
}

export function Tokens({ caught, ...props }: Props): ReactNode {
  const [dragged] = useState((): Dragged => new Signal(undefined));
  const { combatants } = props.encounter;
  const sides = sidesOf(combatants);
  return (
    <>
      <TokenScale />
      {combatants.map((who) => (
        <CombatantToken
          key={who.id}
          {...props}
          {...{ who, dragged }}
          side={sides.indexOf(who.side)}
          isCaught={caught.includes(who.id)}
        />
      ))}
      <Trail {...props} dragged={dragged} />
    </>
  );
}
