import { Button, Modal } from '@mantine/core';
import { IconMapPinPlus, IconMaximize, IconRuler2, IconX } from '@tabler/icons-react';
import { Fragment, type ReactNode, useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { MapOf } from '#shared/features/maps/commands.ts';
import type { MapScale, Spot } from '#shared/features/maps/model.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';
import type { ShownPin } from './canvas.ts';
import { MapLink, type PathOf, soughtPin } from './MapLink.tsx';
import './maps.css';
import { Measure, waitingRoute } from './Measure.tsx';
import { PinList } from './PinList.tsx';
import type { usePicture } from './usePicture.ts';
import { Viewport } from './Viewport.tsx';

type Tool = 'pin' | 'measure';

/** What only the game master can do. */
interface Editing<Pin> {
  add(pin: Spot & { targetId?: number }): Promise<number | undefined>;
  move(id: number, spot: Spot): unknown;
  mapId: number;
  setScale(scale: MapScale | null): unknown;
  editor(pin: Pin, isNew: boolean): ReactNode;
  tools: ReactNode;
}

interface Props<Pin> {
  map: MapOf<Pin>;
  picture: ReturnType<typeof usePicture>;
  pathOf: PathOf;
  note(pin: Pin): ReactNode;
  editing?: Editing<Pin>;
}

export function Trail({ map, pathOf }: { map: MapOf<unknown>; pathOf: PathOf }): ReactNode {
  if (map.trail.length === 0) return null;
  return (
    <nav aria-label="Outer maps" className="row wrap">
      <span className="muted">Back to</span>
      {map.trail.map((outer, index) => (
        <Fragment key={outer.id}>
          {index > 0 && <span className="muted">›</span>}
          <MapLink map={outer} pathOf={pathOf} />
        </Fragment>
      ))}
    </nav>
  );
}

export function MapView<Pin extends ShownPin>(props: Props<Pin>): ReactNode {
  const { map, picture, pathOf, editing } = props;
  const [, navigate] = useLocation();
  const [selectedId, setSelectedId] = useState(() => soughtPin.get());
  const [addedId, setAddedId] = useState<number>();
  const waiting = editing && waitingRoute(editing.mapId);
  const [tool, setTool] = useState<Tool | undefined>(waiting && 'measure');
  const [route, setRoute] = useState<Spot[]>(waiting ?? []);
  const [enlarged, setEnlarged] = useState(false);
  useEffect(() => soughtPin.set(undefined), []);
  const selected = map.pins.find(({ id }) => id === selectedId);

  function select(id: number | undefined, added?: number): void {
    setSelectedId(id);
    setAddedId(added);
  }

  function take(next?: Tool): void {
    setTool(next);
    setRoute([]);
    if (next) setSelectedId(undefined);
  }

  function point({ x, y }: Spot): void {
    if (tool === 'measure') return setRoute([...route, { x, y }]);
    take(undefined);
    if (tool === 'pin') void editing?.add({ x, y }).then((id) => select(id, id));
    else select(undefined);
  }

  function clickPin(id: number): void {
    const pin = map.pins.find((each) => each.id === id);
    if (pin && tool) point(pin);
    else if (pin?.target?.kind === 'map') navigate(pathOf(pin.target.id));
    else select(id);
  }

  function pickFromList(id: number | undefined): void {
    if (id && tool === 'measure') clickPin(id);
    else select(id);
  }

  const toolButton = (own: Tool, label: string, icon: ReactNode): ReactNode => (
    <Button
      variant={tool === own ? 'filled' : 'default'}
      aria-pressed={tool === own}
      leftSection={icon}
      onClick={() => take(tool === own ? undefined : own)}
    >
      {label}
    </Button>
  );
  const tools = (
    <>
      {editing && toolButton('pin', 'Add a pin', <IconMapPinPlus size={15} />)}
      {toolButton('measure', 'Measure', <IconRuler2 size={15} />)}
      {editing?.tools}
    </>
  );

  const callout = selected && (
    <div
      className="card map-callout stack tight"
      role="status"
      aria-label="About the pin"
      data-above={selected.y > 0.5 || undefined}
    >
      <div className="row">
        <strong className="grow">
          {selected.target ? (
            <Link href={pathOf(selected.target.id)}>{selected.target.name}</Link>
          ) : (
            selected.name
          )}
        </strong>
        <IconButton label="Close the pin" icon={IconX} onClick={() => setSelectedId(undefined)} />
      </div>
      {props.note(selected)}
    </div>
  );

  const body = (
    <div className="map-layout" data-enlarged={enlarged || undefined}>
      <div className="stack" style={{ gap: 8 }}>
        <Trail map={map} pathOf={pathOf} />
        {picture === 'loading' && <div className="map-viewport muted">Opening the picture…</div>}
        {picture === 'damaged' && (
          <ErrorText>This picture is damaged and cannot be shown.</ErrorText>
        )}
        {typeof picture === 'object' && (
          <>
            <Viewport
              key={picture.url}
              picture={picture}
              scale={map.scale}
              pins={map.pins}
              selected={selected}
              route={route}
              tool={tool}
              draggable={editing !== undefined && !tool}
              onPoint={point}
              onPin={clickPin}
              onDrag={(id, spot) => editing?.move(id, spot)}
              onDropEntry={
                editing &&
                (async (targetId, spot) => select(await editing.add({ ...spot, targetId })))
              }
              onEscape={() => take(undefined)}
            >
              {callout}
            </Viewport>
            {tool === 'measure' && (
              <Measure
                mapId={editing?.mapId}
                route={route}
                size={picture}
                scale={map.scale}
                onScale={editing?.setScale}
                onClear={() => setRoute([])}
              />
            )}
          </>
        )}
        {tool === 'pin' && (
          <p className="muted">
            Click where the pin goes, or pan with the arrow keys and press Enter.
          </p>
        )}
      </div>
      <div className="stack">
        {editing && map.pins.length === 0 && (
          <p className="muted">Add a pin, then link it to a place, a person or another map.</p>
        )}
        <PinList pins={map.pins} selectedId={selectedId} pathOf={pathOf} onSelect={pickFromList} />
        {selected && editing?.editor(selected, selected.id === addedId)}
      </div>
    </div>
  );

  return (
    <Card
      title="Map"
      tools={
        <>
          {!enlarged && tools}
          <IconButton
            large
            label="Fill the window"
            icon={IconMaximize}
            onClick={() => setEnlarged(true)}
          />
        </>
      }
    >
      {enlarged ? (
        <Modal opened fullScreen title="Map" onClose={() => setEnlarged(false)}>
          <div className="stack" style={{ gap: 8 }}>
            <div className="row">{tools}</div>
            {body}
          </div>
        </Modal>
      ) : (
        body
      )}
    </Card>
  );
}
