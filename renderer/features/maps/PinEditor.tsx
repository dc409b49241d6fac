import { Checkbox, NativeSelect } from '@mantine/core';
import { capitalize } from 'es-toolkit';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import type { Layer, Pin } from '#shared/features/maps/commands.ts';
import { pinIcon, pinLabel } from '#shared/features/maps/model.ts';
import { fold } from '#shared/text/fold.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import type { Codec } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { numberCodec, textCodec } from '#renderer/ui/codecs.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { NumberField } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';
import { LinkedTextArea } from '#renderer/ui/markdown/LinkedTextArea.tsx';
import { MarkdownField } from '#renderer/ui/markdown/MarkdownField.tsx';
import { EyeButton } from '#renderer/ui/EyeButton.tsx';

const error = 'A position must be a number from 0 to 100.';
const percent = numberCodec(z.number({ error }).min(0, error).max(100, error));
const shareCodec: Codec<number, string> = {
  format: (share) => percent.format(share * 100),
  parse: (typed) => Number((percent.parse(typed) / 100).toFixed(6)),
};
const AXES = [
  ['x', '% across'],
  ['y', '% down'],
] as const;

function focusFirstControl(form: HTMLElement | null): void {
  form?.querySelector('button')?.focus({ preventScroll: true });
  form?.scrollIntoView({ block: 'nearest' });
}

interface Props {
  pin: Pin;
  mapId: number;
  layers: Layer[];
  isNew: boolean;
}

export function PinEditor({ pin, mapId, layers, isNew }: Props): ReactNode {
  const { id, target } = pin;
  const revealed = pin.visibility === 'players';
  const link = (targetId: number | null): unknown => act('pin.update', { id, set: { targetId } });
  const layer = layers.find((one) => one.id === pin.layerId);
  const waitsFor =
    layer?.visibility === 'hidden'
      ? `you reveal the layer ${layer.name}`
      : target && `they know ${target.name}`;
  function moveTo(next: Layer | undefined): void {
    // On a hidden layer it waits for that layer alone.
    const visibility = next?.visibility === 'hidden' ? 'players' : undefined;
    void act('pin.update', { id, set: { layerId: next?.id ?? null, visibility } });
  }
  return (
    <div className="stack pin-editor" role="group" aria-label="Selected pin">
      <div className="row">
        <h3 className="grow">
          {revealed ? 'Revealed' : 'Hidden'} {pin.outline ? 'region' : 'pin'}
        </h3>
        <EyeButton
          what="the pin"
          visibility={pin.visibility}
          onChange={(visibility) => act('pin.update', { id, set: { visibility } })}
        />
        <IconButton
          label="Remove the pin"
          icon={IconTrash}
          onClick={() => act('pin.remove', { id })}
        />
      </div>
      {revealed && !pin.seen && (
        <p className="muted small">
          Players see this pin only once {waitsFor ?? 'the fog lifts from it'}.
        </p>
      )}
      <div className="pin-form" ref={isNew ? focusFirstControl : undefined}>
        <Labelled label="Links to" wide>
          <EntryPicker
            label="Links to"
            creates={['place', 'map', 'note']}
            except={mapId}
            shown={target?.name ?? 'Nothing'}
            none={{ label: 'Nothing', onPick: () => link(null) }}
            onPick={link}
          />
        </Labelled>
        <Labelled label="Label" wide>
          <LinkedTextArea
            oneParagraph
            label="Label of the pin"
            placeholder={target?.name}
            binding={bindRow<string>('pin.update', pin, 'label')}
            check={textCodec(pinLabel).parse}
          />
        </Labelled>
        {target && pin.label !== '' && fold(pin.label) !== fold(target.name) && (
          <Checkbox
            style={{ gridColumn: '1 / -1' }}
            label={`Players can follow it to ${target.name}`}
            checked={pin.showsTarget}
            onChange={({ target: { checked } }) =>
              void act('pin.update', { id, set: { showsTarget: checked } })
            }
          />
        )}
        <Labelled label="Note" wide>
          <MarkdownField label="Note of the pin" binding={bindRow('pin.update', pin, 'note')} />
        </Labelled>
        <Labelled label="Icon">
          <NativeSelect
            aria-label="Icon"
            value={pin.icon ?? ''}
            data={[
              { value: '', label: 'None' },
              ...pinIcon.options.map((value) => ({ value, label: capitalize(value) })),
            ]}
            onChange={({ target: { value } }) =>
              void act('pin.update', { id, set: { icon: pinIcon.safeParse(value).data ?? null } })
            }
          />
        </Labelled>
        <Labelled label="Layer">
          <NativeSelect
            aria-label="Layer"
            value={layer?.id ?? ''}
            data={[
              { value: '', label: 'None' },
              ...layers.map((one) => ({ value: `${one.id}`, label: one.name })),
            ]}
            onChange={({ target: { value } }) =>
              moveTo(layers.find((one) => `${one.id}` === value))
            }
          />
        </Labelled>
        {AXES.map(([axis, label]) => (
          <Labelled key={axis} label={label}>
            <NumberField
              label={label}
              binding={bindRow<number>('pin.update', pin, axis)}
              codec={shareCodec}
            />
          </Labelled>
        ))}
      </div>
    </div>
  );
}
