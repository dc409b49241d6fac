import { IconFolder } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { bindEntry } from '#renderer/core/bindings.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { ListField } from '#renderer/ui/fields.tsx';
import { Card, Labelled } from '#renderer/ui/layout.tsx';
import { moveToFolder } from '#renderer/features/folders/index.ts';
import { KindSelect, useOwnKind } from '#renderer/features/templates/index.ts';

/** What every entry has. `children` are the details of its kind. */
export function Details({ entry, children }: { entry: Entry; children: ReactNode }): ReactNode {
  const { within, list } = KINDS[entry.kind];
  const kind = useOwnKind(entry) ?? KINDS[entry.kind];
  const folder = entry.folders.map(({ name }) => name).join('/') || 'None';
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
      <Labelled label="Kind">
        <KindSelect label="Kind" shown={kind.name} ids={() => [entry.id]} />
      </Labelled>
      <Labelled label="Folder">
        <button
          type="button"
          className="input row"
          style={{ display: 'flex', cursor: 'pointer' }}
          aria-label={`Folder: ${folder}`}
          aria-haspopup="dialog"
          title={folder}
          onClick={() => moveToFolder([entry.id])}
        >
          <span className="clipped grow">{folder}</span>
          <IconFolder size={14} className="muted" />
        </button>
      </Labelled>
      <ListField
        label="Tags"
        binding={bindEntry(entry, 'tags')}
        suggestFrom={{ list, key: 'tags' }}
      />
      <ListField label="Aliases" binding={bindEntry(entry, 'aliases')} />
    </Card>
  );
}
