import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import type { BattleMap } from '#shared/features/encounters/commands.ts';
import { stepOn } from '#shared/features/encounters/tokens.ts';
import { toSpot } from '#shared/features/maps/geometry.ts';
import type { Spot } from '#shared/features/maps/model.ts';
import { ARROWS } from '#renderer/ui/shortcuts.tsx';
import { MapMarker, useMap } from '#renderer/features/maps/index.ts';

interface Props {
  map: BattleMap;
  spot: Spot;
  label: string;
  className: string;
  onClick?(): void;
  /** Undefined when the drag is given up. */
  onDrag(spot: Spot | undefined): void;
  onDrop(spot: Spot): unknown;
  children?: ReactNode;
}

/** Something on a battle map that is dragged, or led with the arrow keys and put down with Enter. */
export function Handle({
  map,
  spot,
  label,
  className,
  onClick,
  onDrag,
  onDrop,
  children,
}: Props): ReactNode {
  const { canvas } = useMap();
  const led = useRef<Spot>(undefined);
  function lead(to: Spot | undefined): void {
    led.current = to;
    onDrag(to);
    if (to) canvas.bringIntoView(to);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const [arrow, at = spot, step] = [ARROWS[event.key], led.current, stepOn(map)];
    if (arrow)
      lead(toSpot([at.x * map.width + arrow.x * step, at.y * map.height + arrow.y * step], map));
    else if (led.current && event.key === 'Escape') lead(undefined);
    else if (led.current && event.key === 'Enter') {
      led.current = undefined;
      void onDrop(at);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
  return (
    <MapMarker {...{ spot, onClick, onDrag, onDrop }}>
      <button
        type="button"
        className={`plain ${className}`}
        aria-label={label}
        aria-description="The arrow keys lead it, and Enter puts it down."
        title={label}
        onKeyDown={onKeyDown}
        onFocus={() => canvas.bringIntoView(spot)}
        onBlur={() => led.current && lead(undefined)}
      >
        {children}
      </button>
    </MapMarker>
  );
}
