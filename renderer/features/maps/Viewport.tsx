import { IconFocusCentered } from '@tabler/icons-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { type MapScale, roundDistance, type Spot } from '#shared/features/maps/model.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { tell } from '#renderer/core/writes.ts';
import { entryDrop } from '#renderer/ui/entryDrag.ts';
import { type CanvasEvents, MapCanvas, type ShownPin } from './canvas.ts';
import type { Picture } from './usePicture.ts';

const LONGEST_SCALE_BAR = 120;
/** With more pins than this, a name shows only under the pointer. */
const MOST_CAPTIONS = 40;
/** In pixels, between the pins of entries that are dropped together. */
const DROPPED_APART = 24;

function ScaleBar({ scale, pixelsAcross }: { scale: MapScale; pixelsAcross: number }): ReactNode {
  const perPixel = scale.width / pixelsAcross;
  const distance = roundDistance(LONGEST_SCALE_BAR * perPixel);
  return (
    <div className="map-scale small" style={{ width: distance / perPixel }}>
      {formatNumber(distance)} {scale.unit}
    </div>
  );
}

interface Props extends Omit<CanvasEvents, 'onZoom'> {
  picture: Picture;
  scale: MapScale | null;
  pins: ShownPin[];
  selected: ShownPin | undefined;
  route: Spot[];
  draggable: boolean;
  /** The tool that waits for a point. */
  tool: string | undefined;
  onEscape(): void;
  /** Left out, the map takes no entries. */
  onDropEntry?(id: number, spot: Spot): Promise<unknown>;
  children: ReactNode;
}

export function Viewport(props: Props): ReactNode {
  const { picture, scale, pins, selected, route, draggable, tool } = props;
  const element = useRef<HTMLDivElement>(null);
  const [canvas, setCanvas] = useState<MapCanvas>();
  const [pixelsAcross, setPixelsAcross] = useState(0);
  const latest = useEffectEvent(() => props);

  useEffect(() => {
    if (!element.current) return undefined;
    const made = new MapCanvas(element.current, picture, {
      onPoint: (spot) => latest().onPoint(spot),
      onPin: (id) => latest().onPin(id),
      onDrag: (id, spot) => latest().onDrag(id, spot),
      onZoom: setPixelsAcross,
    });
    setCanvas(made);
    return () => made.remove();
  }, [picture]);

  const { id: selectedId, x, y } = selected ?? {};
  useEffect(
    () => canvas?.showPins(pins, selectedId, draggable),
    [canvas, pins, selectedId, draggable],
  );
  useEffect(() => canvas?.showRoute(route), [canvas, route]);
  useEffect(() => {
    if (x !== undefined && y !== undefined) canvas?.bringIntoView({ x, y });
  }, [canvas, x, y]);
  useEffect(() => {
    if (tool) element.current?.focus({ preventScroll: true });
  }, [tool]);

  const drop = entryDrop(async (entries, { x: left, y: top }) => {
    for (const [index, { id }] of entries.entries()) {
      const spot = canvas?.spotAt({ x: left + index * DROPPED_APART, y: top });
      if (!spot) return tell('A pin must stand on the picture. Drop the entry further in.');
      await props.onDropEntry?.(id, spot);
    }
  });

  return (
    <div
      {...(props.onDropEntry && drop)}
      className="map-viewport"
      data-aiming={tool}
      data-crowded={pins.length > MOST_CAPTIONS || undefined}
    >
      <div
        ref={element}
        role="application"
        aria-label="Map picture"
        aria-description="The arrow keys pan, and plus and minus zoom."
        data-mantine-stop-propagation={tool && true}
        onKeyDown={({ key }) => key === 'Escape' && props.onEscape()}
      />
      <div className="map-fit">
        <IconButton
          large
          label="Show the whole map"
          icon={IconFocusCentered}
          onClick={() => canvas?.fit()}
        />
      </div>
      {scale && pixelsAcross > 0 && <ScaleBar scale={scale} pixelsAcross={pixelsAcross} />}
      {props.children}
    </div>
  );
}
