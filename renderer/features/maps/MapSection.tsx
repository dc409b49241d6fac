import { Button } from '@mantine/core';
import { IconGrid4x4, IconPencil, IconPhotoEdit, IconWall } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { readBase64 } from '#renderer/core/files.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act, complain } from '#renderer/core/writes.ts';
import { FileChooser } from '#renderer/ui/FileChooser.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Empty } from '#renderer/ui/layout.tsx';
import { PICTURE_TYPES } from '#renderer/ui/pictures.tsx';
import { entryPath } from '#renderer/ui/navigation.ts';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';
import { MAX_MAP_BYTES, MAX_MAP_SIDE } from '#shared/model/file.ts';
import { MapCard, Trail } from './MapCard.tsx';
import { GridTool } from './GridTool.tsx';
import { Walls, WallTool } from './Walls.tsx';
import { makeBlankMap } from './blankMap.ts';
import { LayerList } from './LayerList.tsx';
import { SketchTool } from './SketchTool.tsx';
import { PinEditor } from './PinEditor.tsx';
import { FogLayer } from './FogLayer.tsx';
import { fogTool } from './FogTool.tsx';
import { ScreenLayer, screenTool } from './ScreenTool.tsx';

function PictureButton({ id, isFirst }: { id: number; isFirst?: boolean }): ReactNode {
  async function set(file: File): Promise<void> {
    await act('picture.set', { id, base64: await readBase64(file, 'A map', MAX_MAP_BYTES) });
  }
  return (
    <FileChooser label="Map file" accept={PICTURE_TYPES} onChoose={set}>
      {(open) =>
        isFirst ? (
          <Button onClick={open}>Choose a picture…</Button>
        ) : (
          <IconButton large label="Replace picture…" icon={IconPhotoEdit} onClick={open} />
        )
      }
    </FileChooser>
  );
}

export function MapSection({ entry: { id, picture: hash } }: { entry: EntryHead }): ReactNode {
  const { data: map } = useRead('map.get', { id });
  if (!map) return null;
  if (hash === null) {
    return (
      <section aria-label="Map" className="stack map-card">
        <Trail map={map} pathOf={entryPath} />
        <Empty
          title="This map needs a picture"
          text={`Choose a PNG, JPEG, WebP or GIF of up to ${formatNumber(MAX_MAP_SIDE)} pixels a side. ${map.pins.length > 0 ? 'Its pins are kept for it.' : 'Then pin your places on it.'}`}
        >
          <PictureButton id={id} isFirst />
          <Button variant="default" onClick={() => void makeBlankMap(id).catch(complain)}>
            Start with a blank map
          </Button>
        </Empty>
      </section>
    );
  }
  return (
    <MapCard
      map={map}
      pathOf={entryPath}
      note={({ note }) => note && <Prose text={note} />}
      editing={{
        add: (pin, run) => act('pin.add', { mapId: id, ...pin }, run),
        move: (pinId, spot) => act('pin.update', { id: pinId, set: spot }),
        mapId: id,
        editor: (pin, isNew) => (
          <PinEditor key={pin.id} pin={pin} mapId={id} layers={map.layers} isNew={isNew} />
        ),
        tools: [
          {
            label: 'Grid',
            icon: IconGrid4x4,
            panel: <GridTool mapId={id} grid={map.grid} scale={map.scale} />,
          },
          {
            label: 'Sketch',
            icon: IconPencil,
            panel: <SketchTool mapId={id} sketches={map.sketches} layers={map.layers} />,
          },
          { label: 'Walls', icon: IconWall, panel: <WallTool mapId={id} grid={map.grid} /> },
          fogTool({ mapId: id, scale: map.scale }),
          screenTool(id),
        ],
        side: <LayerList mapId={id} layers={map.layers} />,
        actions: <PictureButton id={id} />,
      }}
    >
      <FogLayer mapId={id} />
      <Walls mapId={id} />
      <ScreenLayer mapId={id} />
    </MapCard>
  );
}
