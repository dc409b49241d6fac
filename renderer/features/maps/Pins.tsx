import { createElement, type ReactNode } from 'react';
import type { PinShape } from '#shared/features/maps/commands.ts';
import { isInside } from '#shared/features/maps/drawing.ts';
import { PIN_ICONS } from './pinIcons.ts';
import type { Spot } from '#shared/features/maps/model.ts';
import type { Kind } from '#shared/model/kinds.ts';
import { MapMarker } from './MapMarker.tsx';
import { useMap, useMapPointer } from './useMap.ts';

/** With more pins than this, a name shows only under the pointer. */
const MOST_CAPTIONS = 40;

export interface ShownPin extends PinShape {
  id: number;
  name: string;
  target: { id: number; kind: Kind; name: string } | null;
  /** False for a pin that players do not see. */
  seen?: boolean;
}

interface Props<Pin> {
  pins: Pin[];
  selectedId?: number;
  /** A click beside the pins and regions selects none. */
  onSelect?(pin: Pin | undefined): void;
  onMove?(id: number, spot: Spot): unknown;
}

export function Pins<Pin extends ShownPin>({
  pins,
  selectedId,
  onSelect,
  onMove,
}: Props<Pin>): ReactNode {
  const { tool } = useMap();
  const regionAt = (spot: Spot): Pin | undefined =>
    pins.findLast(({ outline }) => outline && isInside(outline, spot));
  useMapPointer({ onPoint: (spot) => tool || onSelect?.(regionAt(spot)) });
  return pins.map((pin) => (
    <MapMarker
      key={pin.id}
      spot={pin}
      onClick={() => onSelect?.(pin)}
      onDrop={onMove && ((spot) => onMove(pin.id, spot))}
    >
      <button
        type="button"
        // The pins are reached through their list, which spares the keyboard a thousand stops here.
        tabIndex={-1}
        className="plain map-pin"
        aria-label={`Pin: ${pin.name}`}
        data-selected={pin.id === selectedId || undefined}
        data-unseen={pin.seen === false || undefined}
        data-inner={pin.target?.kind === 'map' || undefined}
        data-crowded={pins.length > MOST_CAPTIONS || undefined}
      >
        {pin.icon && createElement(PIN_ICONS[pin.icon], { size: 16 })}
        <span>{pin.name}</span>
      </button>
    </MapMarker>
  ));
}
