import { Button, Modal } from '@mantine/core';
import { IconDice5 } from '@tabler/icons-react';
import { randomInt } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { bandOptions } from '#shared/features/npcs/commands.ts';
import { BAND_TYPES } from '#shared/features/npcs/model.ts';
import { explainIssue } from '#shared/refusal.ts';
import { choiceField, type Field, numberField, optionsFrom } from '#shared/rules/form/field.ts';
import { countOf, readNumber } from '#shared/text/numbers.ts';
import type { RosterToolProps } from '#renderer/core/feature.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useWaiting } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { FormField, FormFields } from '#renderer/ui/form/Form.tsx';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { entryPath } from '#renderer/ui/navigation.ts';
import { BandPreview } from './BandPreview.tsx';

const WAITING = {
  key: 'band',
  label: 'Generate a band',
  message: 'Not added yet. Open the generator again to go on with these settings.',
};

interface Settings {
  form: { type: string; size: string; name: string };
  place: number[];
  seed: number;
}

const newSeed = (): number => randomInt(2 ** 31);

export function BandDialog({ onClose }: RosterToolProps): ReactNode {
  const [, navigate] = useLocation();
  const [untyped, setUntyped] = useState<Settings>(() => ({
    form: { type: 'household', size: '8', name: '' },
    place: [],
    seed: newSeed(),
  }));
  const [typed, keep] = useWaiting<Settings>(WAITING);
  const settings = typed ?? untyped;
  const {
    form,
    place: [placeId],
    seed,
  } = settings;
  const place = useRead('entry.face', { id: placeId ?? 0 }, { enabled: !!placeId }).data;
  const { data: options, error: mistake } = bandOptions.safeParse({
    type: form.type,
    size: readNumber(form.size),
    placeId,
    seed,
  });
  const preview = useRead('band.preview', options as NonNullable<typeof options>, {
    enabled: !!options,
    keep: true,
  });
  const band = options && preview.data;
  const name = form.name.trim() || band?.name;

  const fields: Field[] = [
    choiceField('type', 'Type', optionsFrom(BAND_TYPES)),
    numberField('size', 'How many'),
    { key: 'name', label: 'Name', type: 'text', optional: true, hint: band?.name },
  ];

  async function add(): Promise<void> {
    const id = options && (await act('band.add', { ...options, name }));
    if (!id) return;
    keep(undefined);
    onClose();
    navigate(entryPath(id));
  }

  return (
    <Modal opened title="Generate a band" size={1000} onClose={onClose}>
      <div className="stack">
        <div className="form" style={{ gridTemplateColumns: '2fr 1fr 3fr 3fr' }}>
          <FormFields
            fields={fields}
            typed={form}
            onChange={(next) => keep({ ...settings, form: next as typeof form })}
          />
          <FormField
            field={{ label: 'Where', type: 'entries', kinds: ['realm', 'place'], several: false }}
            typed={settings.place}
            chosen={place ? [place] : []}
            onChange={(next) => keep({ ...settings, place: next as number[] })}
          />
        </div>
        <ErrorText>{mistake ? explainIssue(mistake) : preview.error?.message}</ErrorText>
        <div
          className="scrolls"
          role="region"
          aria-label="Preview"
          tabIndex={0}
          style={{ height: '55vh', maxHeight: 'none' }}
        >
          {band && (
            <>
              <p>
                <b>{name}</b> <span className="muted">wants:</span> {band.wants}.
              </p>
              <BandPreview band={band} />
            </>
          )}
        </div>
        <div className="row">
          <span className="grow muted">It becomes a faction, hidden from players.</span>
          <Button
            variant="default"
            leftSection={<IconDice5 size={15} />}
            onClick={() => (typed ? keep : setUntyped)({ ...settings, seed: newSeed() })}
          >
            Re-roll
          </Button>
          <Button disabled={!band || preview.isPlaceholderData} onClick={() => void add()}>
            Add {countOf(band?.members.length ?? 0, 'member')}
          </Button>
        </div>
      </div>
    </Modal>
  );
}
