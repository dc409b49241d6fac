import { useCallbackRef } from '@mantine/hooks';
import { clamp, isEqual } from 'es-toolkit';
import {
  type ComponentProps,
  type CSSProperties,
  memo,
  type ReactNode,
  useMemo,
  useState,
} from 'react';
import type { BattleMap, Participant } from '#shared/features/encounters/commands.ts';
import { snapToken, tripTo } from '#shared/features/encounters/tokens.ts';
import type { Spot } from '#shared/features/maps/model.ts';
import { combatantIn } from '#shared/rules/encounter/mode.ts';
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

interface TokenProps {
  id: number;
  map: BattleMap;
  spot: Spot;
  look: ComponentProps<typeof Token>;
  conditions: string[];
  concealed: boolean;
  isCaught: boolean;
  /** In percent. */
  life: number | undefined;
  onPick(id: number): void;
  onDrag(id: number, at: Spot | undefined): void;
  onDrop(id: number, to: Spot): unknown;
}

/** It takes plain values, so that a move draws only the tokens that it has changed. */
const CombatantToken = memo(function CombatantToken(props: TokenProps): ReactNode {
  const { id, map, spot, look, conditions, concealed, isCaught, life } = props;
  const notes = [...(concealed ? ['concealed'] : []), ...conditions];
  return (
    <Handle
      {...{ map, spot }}
      label={[`Token of ${look.name}`, ...notes].join(', ')}
      className={`token-handle${isCaught ? ' caught' : ''}${concealed ? ' concealed' : ''}`}
      onClick={() => props.onPick(id)}
      onDrag={(at) => props.onDrag(id, at)}
      onDrop={(to) => props.onDrop(id, to)}
    >
      <Token {...look}>
        {conditions.length > 0 && !look.out && <span className="token-conditions">!</span>}
        {life !== undefined && !look.out && (
          <span className="token-life" style={{ '--left': `${life}%` } as CSSProperties} />
        )}
      </Token>
    </Handle>
  );
}, isEqual);

interface Props extends MapProps {
  caught: number[];
  /** Dragging only puts a token somewhere else, and is no move of the game. */
  free: boolean;
  onPick(id: number): void;
}

export function Tokens({ caught, ...props }: Props): ReactNode {
  const [dragged] = useState((): Dragged => new Signal(undefined));
  const { encounter, fight, map, free } = props;
  const [{ combatants }, { ground }] = [encounter, fight];
  const sides = sidesOf(combatants);
  const spotOf = (who: Participant): Spot => ground.toSpot(ground.placeOf(who));
  const snapped = (who: Participant, to: Spot): Spot =>
    ground.toSpot(ground.toFeet(snapToken(to, ground.sizeOf(who), map)));

  const onPick = useCallbackRef(props.onPick);
  const onDrag = useCallbackRef((id: number, at: Spot | undefined) => {
    const who = combatantIn(combatants, id);
    const next = at && { who, to: snapped(who, at) };
    if (!isEqual(next?.to, dragged.get()?.to)) dragged.set(next);
  });
  const onDrop = useCallbackRef(async (id: number, to: Spot) => {
    const who = combatantIn(combatants, id);
    if (!isEqual(snapped(who, to), spotOf(who))) {
      await act('token.move', { id: encounter.id, combatant: id, to, free });
      await refreshed();
    }
    dragged.set(undefined);
  });

  const acting = encounter.status === 'running' && fight.acting();
  return (
    <>
      <TokenScale />
      {combatants.map((who) => {
        const { id, name, source, concealed } = who;
        const { fate, pools, conditions } = fight.standing(id);
        const [life] = pools;
        return (
          <CombatantToken
            key={id}
            {...{ id, map, conditions, concealed, onPick, onDrag, onDrop }}
            spot={spotOf(who)}
            look={{
              name,
              face: source ?? { name, kind: 'npc' },
              size: ground.sizeOf(who) / map.width,
              side: sides.indexOf(who.side),
              acting: id === acting,
              out: fate !== 'up',
            }}
            isCaught={caught.includes(id)}
            life={life && 100 * clamp(life.left / life.full, 0, 1)}
          />
        );
      })}
      <Trail {...props} dragged={dragged} />
    </>
  );
}
