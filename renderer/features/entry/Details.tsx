import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { KINDS, kindsIn } from '#shared/model/kinds.ts';
import { bindEntry } from '#renderer/core/bindings.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { ChoiceField, ListField } from '#renderer/ui/fields.tsx';
import { Card, Labelled } from '#renderer/ui/layout.tsx';

/** What every entry has. `children` are the details of its kind. */
export function Details({ entry, children }: { entry: Entry; children: ReactNode }): ReactNode {
  const { within, list } = KINDS[entry.kind];
  const kinds = kindsIn(list).map((value) => ({ value, label: KINDS[value].name }));
  const move = (placeId: number | null): unknown => act('entry.move', { ids: [entry.id], placeId });
  const where = entry.kind === 'item' ? 'Holder or place' : 'Location';
  return (
    <Card title="Details">
      {within.length > 0 && (
        <Labelled label={entry.kind === 'group' ? 'Location (the members move too)' : where}>
          <EntryPicker
            label={where}
            kinds={within}
            creates={['realm']}
            except={entry.id}
            shown={entry.path[0]?.name ?? 'Nowhere'}
            none={{ label: 'Nowhere', onPick: () => move(null) }}
            onPick={move}
          />
        </Labelled>
      )}
      {children}
      {kinds.length > 1 && (
        <Labelled label="Kind">
          <ChoiceField label="Kind" binding={bindEntry(entry, 'kind')} options={kinds} />
        </Labelled>
      )}
      <ListField
        label="Tags"
        binding={bindEntry(entry, 'tags')}
        suggestFrom={{ list, key: 'tags' }}
      />
      <ListField label="Aliases" binding={bindEntry(entry, 'aliases')} />
    </Card>
  );
}
