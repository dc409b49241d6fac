import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Layer } from '#shared/features/maps/commands.ts';
import { layerName } from '#shared/features/maps/model.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { call } from '#renderer/core/connection.ts';
import { act } from '#renderer/core/writes.ts';
import { AddBox } from '#renderer/ui/AddBox.tsx';
import { textCodec } from '#renderer/ui/codecs.ts';
import { Field } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { EyeButton } from '#renderer/ui/EyeButton.tsx';

function LayerRow({ layer }: { layer: Layer }): ReactNode {
  const { id, name } = layer;
  return (
    <li className="row map-layer">
      <EyeButton
        what={name}
        visibility={layer.visibility}
        onChange={(visibility) => act('layer.update', { id, set: { visibility } })}
      />
      <Field
        label={`Name of the layer ${name}`}
        binding={bindRow<string>('layer.update', layer, 'name')}
        codec={textCodec(layerName)}
      />
      <IconButton
        label={`Remove the layer ${name}`}
        icon={IconTrash}
        onClick={() => act('layer.remove', { id })}
      />
    </li>
  );
}

export function LayerList({ mapId, layers }: { mapId: number; layers: Layer[] }): ReactNode {
  return (
    <div className="stack tight map-layers" role="group" aria-label="Layers">
      <h3>Layers</h3>
      <ul className="bare stack tight">
        {layers.map((layer) => (
          <LayerRow key={layer.id} layer={layer} />
        ))}
      </ul>
      <AddBox noun="layer" entryId={mapId} onAdd={(name) => call('layer.add', { mapId, name })} />
    </div>
  );
}
