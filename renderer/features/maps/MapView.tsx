import { Button } from '@mantine/core';
import { type Icon, IconFocusCentered } from '@tabler/icons-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Grid, MapScale, Size } from '#shared/features/maps/model.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { GridLines } from './GridLines.tsx';
import './maps.css';
import { ScaleBar } from './ScaleBar.tsx';
import { MapContext, useCanvas } from './useMap.ts';

export interface MapTool {
  label: string;
  icon: Icon;
  /** Stands under the map while the tool is in hand. It may call `useMapPointer` and draw overlays. */
  panel: ReactNode;
}

interface Props {
  size: Size;
  scale: MapScale | null;
  grid: Grid | null;
  tools?: MapTool[];
  /** The label of the tool that is in hand at first. */
  firstTool?: string;
  /** At the far end of the toolbar. */
  actions?: ReactNode;
  /** Beside the map, or under it where there is no room. Like a layer, it may call `useMap`. */
  side?: ReactNode;
  /** The layers: the picture, overlays, markers and whatever floats over them. */
  children: ReactNode;
}

/** The one view of a map, which pans and zooms. Its CSS variable `--map-height` sets its height. */
export function MapView(props: Props): ReactNode {
  const { size, scale, grid, tools = [], actions, side, children } = props;
  const [element, canvas] = useCanvas(size);
  const [taken, take] = useState(props.firstTool);
  const inHand = tools.find(({ label }) => label === taken);
  const tool = inHand?.label;

  useEffect(() => {
    if (tool) canvas?.leaflet.getContainer().focus({ preventScroll: true });
  }, [canvas, tool]);
  const shown = useMemo(
    () => canvas && { canvas, tool, putToolDown: () => take(undefined) },
    [canvas, tool],
  );

  return (
    <MapContext value={shown}>
      <div className="map-layout">
        {(tools.length > 0 || actions) && (
          <div className="row wrap map-tools" role="group" aria-label="Map tools">
            {tools.map(({ label, icon: ToolIcon }) => (
              <Button
                key={label}
                variant={tool === label ? 'filled' : 'default'}
                px={8}
                aria-pressed={tool === label}
                leftSection={<ToolIcon size={15} />}
                onClick={() => take(tool === label ? undefined : label)}
              >
                {label}
              </Button>
            ))}
            <span className="grow" />
            {actions}
          </div>
        )}
        <div className="stack map-main">
          <div className="map-viewport" data-aiming={tool}>
            <div
              ref={element}
              role="application"
              aria-label="Map picture"
              aria-description="The arrow keys pan, and plus and minus zoom."
              data-mantine-stop-propagation={tool && true}
              onKeyDown={({ key }) => key === 'Escape' && take(undefined)}
            />
            <div className="map-fit">
              <IconButton
                large
                label="Show the whole map"
                icon={IconFocusCentered}
                onClick={() => canvas?.fit()}
              />
            </div>
            {canvas && (
              <>
                {grid && <GridLines grid={grid} />}
                {scale && <ScaleBar scale={scale} />}
                {children}
              </>
            )}
          </div>
          {canvas && inHand && <div key={tool}>{inHand.panel}</div>}
        </div>
        {canvas && side && <div className="stack map-side">{side}</div>}
      </div>
    </MapContext>
  );
}
