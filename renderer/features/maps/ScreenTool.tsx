import { Button, Switch } from '@mantine/core';
import { IconDeviceTv } from '@tabler/icons-react';
import { debounce } from 'es-toolkit';
import { type ReactNode, useEffect } from 'react';
import type { ScreenView } from '#shared/features/maps/fogCommands.ts';
import { useRead } from '#renderer/core/reads.ts';
import { campaignSignal, useSignal } from '#renderer/core/signal.ts';
import { act } from '#renderer/core/writes.ts';
import type { MapCanvas } from './canvas.ts';
import type { MapTool } from './MapView.tsx';
import { Pointer } from './ScreenMap.tsx';
import { useMap, useMapPointer } from './useMap.ts';

const SETTLE_MS = 200;

/** The map whose every pan and zoom the player screen copies. */
const followed = campaignSignal<number | undefined>(undefined);

/** One run, so that a string of pans and pointings is one step to undo. */
const setView = (mapId: number, view: ScreenView): Promise<unknown> =>
  act('map.setView', { mapId, ...view }, `view of ${mapId}`);

function frameOf(canvas: MapCanvas): ScreenView {
  const seen = canvas.leaflet.getBounds();
  const [from, to] = [canvas.toSpot(seen.getNorthWest()), canvas.toSpot(seen.getSouthEast())];
  return { frame: { from, to } };
}

/** Undefined unless this map is on the player screen. */
function useScreenView(mapId: number): ScreenView | undefined {
  const shown = useRead('players.screen', {}).data?.exhibit;
  return shown?.type === 'map' && shown.image.mapId === mapId ? shown.view : undefined;
}

/** Keeps the player screen following once the tool is put down, and shows where its pointer is. */
export function ScreenLayer({ mapId }: { mapId: number }): ReactNode {
  const { canvas } = useMap();
  const view = useScreenView(mapId);
  const follows = useSignal(followed) === mapId && view !== undefined;
  useEffect(() => {
    if (!follows) return undefined;
    const send = debounce(() => void setView(mapId, frameOf(canvas)), SETTLE_MS);
    send();
    canvas.leaflet.on('moveend', send);
    return () => {
      send.cancel();
      canvas.leaflet.off('moveend', send);
    };
  }, [canvas, mapId, follows]);
  return view?.pointer && <Pointer spot={view.pointer} />;
}

function ScreenPanel({ mapId }: { mapId: number }): ReactNode {
  const { canvas } = useMap();
  const view = useScreenView(mapId);
  const follows = useSignal(followed) === mapId;
  useMapPointer({ onPoint: (pointer) => view && void setView(mapId, { pointer }) });
  function showWhole(): void {
    followed.set(undefined);
    void setView(mapId, { frame: null });
  }
  if (!view)
    return (
      <div className="row wrap">
        <Button onClick={() => void act('screen.show', { id: mapId })}>
          Reveal and show this map
        </Button>
        <p className="muted">Players see none of what the fog covers.</p>
      </div>
    );
  return (
    <div className="row wrap">
      <Button variant="default" onClick={() => void setView(mapId, frameOf(canvas))}>
        Show this part
      </Button>
      <Button variant="default" disabled={!view.frame} onClick={showWhole}>
        Show all of it
      </Button>
      <Switch
        label="Follow my view"
        checked={follows}
        onChange={() => followed.set(follows ? undefined : mapId)}
      />
      <span className="grow" />
      {view.pointer && (
        <Button variant="default" onClick={() => void setView(mapId, { pointer: null })}>
          Remove the pointer
        </Button>
      )}
      <p className="muted">Click the map to point.</p>
    </div>
  );
}

export const screenTool = (mapId: number): MapTool => ({
  label: 'Player screen',
  icon: IconDeviceTv,
  panel: <ScreenPanel mapId={mapId} />,
});
