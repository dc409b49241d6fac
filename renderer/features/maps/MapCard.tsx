import { Modal } from '@mantine/core';
import { IconMapPinPlus, IconMaximize, IconPolygon, IconRuler2, IconX } from '@tabler/icons-react';
import { Fragment, type ReactNode, useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { MapOf } from '#shared/features/maps/commands.ts';
import type { Spot } from '#shared/features/maps/model.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { type NewPin, PinDrop, PinTool, RegionTool } from './AddPins.tsx';
import { Drawing } from './Drawing.tsx';
import { MapLink, type PathOf, soughtPin } from './MapLink.tsx';
import { MapPicture } from './MapPicture.tsx';
import { type MapTool, MapView } from './MapView.tsx';
import { Measure, waitingRoute } from './Measure.tsx';
import { PinList } from './PinList.tsx';
import { Pins, type ShownPin } from './Pins.tsx';
import { useMap } from './useMap.ts';

/** What only the game master can do. */
interface Editing<Pin> {
  mapId: number;
  add(pin: NewPin, run?: string): Promise<number | undefined>;
  move(id: number, spot: Spot): unknown;
  editor(pin: Pin, isNew: boolean): ReactNode;
  tools: MapTool[];
  actions: ReactNode;
  side?: ReactNode;
}

interface Props<Pin> {
  map: MapOf<Pin>;
  pathOf: PathOf;
  note(pin: Pin): ReactNode;
  editing?: Editing<Pin>;
  /** Further layers. */
  children?: ReactNode;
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

interface CalloutProps {
  pin: ShownPin;
  pathOf: PathOf;
  onClose(): void;
  children: ReactNode;
}

function Callout({
  pin: { x, y, name, target },
  pathOf,
  onClose,
  children,
}: CalloutProps): ReactNode {
  const { canvas, tool } = useMap();
  useEffect(() => canvas.bringIntoView({ x, y }), [canvas, x, y]);
  if (tool) return null;
  return (
    <div
      className="card map-callout stack tight"
      role="status"
      aria-label="About the pin"
      data-above={y > 0.5 || undefined}
    >
      <div className="row">
        <strong className="grow">
          {target ? <Link href={pathOf(target.id)}>{target.name}</Link> : name}
        </strong>
        <IconButton label="Close the pin" icon={IconX} onClick={onClose} />
      </div>
      {children}
    </div>
  );
}

/** A map on its own page, for the game master or the players. */
export function MapCard<Pin extends ShownPin>(props: Props<Pin>): ReactNode {
  const { map, pathOf, editing } = props;
  const [, navigate] = useLocation();
  const [selectedId, setSelectedId] = useState(() => soughtPin.get());
  const [addedId, setAddedId] = useState<number>();
  const [enlarged, setEnlarged] = useState(false);
  useEffect(() => soughtPin.set(undefined), []);
  const selected = map.pins.find(({ id }) => id === selectedId);

  function select(id: number | undefined, added?: number): void {
    setSelectedId(id);
    setAddedId(added);
  }

  const add = async (pin: NewPin): Promise<void> => {
    const id = await editing?.add(pin);
    select(id, id);
  };

  const measure: MapTool = {
    label: 'Measure',
    icon: IconRuler2,
    panel: <Measure mapId={editing?.mapId} scale={map.scale} pins={map.pins} />,
  };
  const tools: MapTool[] = editing
    ? [
        { label: 'Add a pin', icon: IconMapPinPlus, panel: <PinTool add={add} /> },
        { label: 'Region', icon: IconPolygon, panel: <RegionTool add={add} /> },
        measure,
        ...editing.tools,
      ]
    : [measure];

  const body = map.image ? (
    <MapView
      size={map.image}
      scale={map.scale}
      grid={map.grid}
      tools={tools}
      firstTool={editing && waitingRoute(editing.mapId) && measure.label}
      actions={
        <>
          {editing?.actions}
          {!enlarged && (
            <IconButton
              large
              label="Fill the window"
              icon={IconMaximize}
              onClick={() => setEnlarged(true)}
            />
          )}
        </>
      }
      side={
        <>
          {editing && map.pins.length === 0 && (
            <p className="muted">Add a pin, then link it to a place, a person or another map.</p>
          )}
          <PinList pins={map.pins} selectedId={selectedId} pathOf={pathOf} onSelect={select} />
          {selected && editing?.editor(selected, selected.id === addedId)}
          {editing?.side}
        </>
      }
    >
      <MapPicture image={map.image} />
      <Drawing map={map} />
      {props.children}
      <Pins
        pins={map.pins}
        selectedId={selectedId}
        onSelect={(pin) =>
          pin?.target?.kind === 'map' ? navigate(pathOf(pin.target.id)) : select(pin?.id)
        }
        onMove={editing?.move}
      />
      {editing && <PinDrop add={async (pin, run) => select(await editing.add(pin, run))} />}
      {selected && (
        <Callout pin={selected} pathOf={pathOf} onClose={() => select(undefined)}>
          {props.note(selected)}
        </Callout>
      )}
    </MapView>
  ) : (
    <div className="row">
      <ErrorText>This picture is damaged and cannot be shown.</ErrorText>
      {editing?.actions}
    </div>
  );

  return (
    <section aria-label="Map" className="stack map-card">
      <Trail map={map} pathOf={pathOf} />
      {enlarged ? (
        <Modal opened fullScreen title="Map" onClose={() => setEnlarged(false)}>
          <div className="map-card" data-enlarged>
            {body}
          </div>
        </Modal>
      ) : (
        body
      )}
    </section>
  );
}
