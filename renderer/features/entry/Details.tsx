import { memo, type ReactNode } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { bindEntry } from '#renderer/core/bindings.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { Fact, FactRow } from '#renderer/ui/Fact.tsx';
import { ListField } from '#renderer/ui/fields.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { OfferButton } from '#renderer/ui/offers.tsx';
import { moveToFolder } from '#renderer/features/folders/index.ts';
import { RealmDetails } from '#renderer/features/realms/index.ts';
import { RealmSystems } from '#renderer/features/systems/index.ts';
import { KindSelect, useOwnKind } from '#renderer/features/templates/index.ts';
import { Birth } from './Birth.tsx';
import { FreeFields } from './FreeFields.tsx';
import { FeatureSections } from './sections.tsx';

function Location({ entry }: { entry: EntryHead }): ReactNode {
  const [holder] = entry.path;
  const move = (placeId: number | null): unknown => act('entry.move', { ids: [entry.id], placeId });
  const label = entry.kind === 'item' ? 'Holder or place' : 'Location';
  return (
    <Fact label={label} shown={holder && <EntryLink entry={holder} />}>
      <div>
        <EntryPicker
          label={label}
          kinds={KINDS[entry.kind].within}
          creates={['realm']}
          except={entry.id}
          shown={holder?.name ?? 'Nowhere'}
          none={{ label: 'Nowhere', onPick: () => move(null) }}
          onPick={move}
        />
        {entry.kind === 'group' && <p className="muted small">The members move too.</p>}
      </div>
    </Fact>
  );
}

function Folder({ entry }: { entry: EntryHead }): ReactNode {
  const path = entry.folders.map(({ name }) => name).join('/');
  const move = (): void => moveToFolder([entry.id]);
  if (path === '') return <OfferButton text="folder" label="Put it in a folder" onClick={move} />;
  return (
    <FactRow label="Folder">
      <button
        type="button"
        className="plain in-place"
        aria-label={`Folder: ${path}`}
        aria-haspopup="dialog"
        onClick={move}
      >
        {path}
      </button>
    </FactRow>
  );
}

export const Details = memo(function Details({ entry }: { entry: EntryHead }): ReactNode {
  const { within, list, subject } = KINDS[entry.kind];
  const { name: kindName } = useOwnKind(entry) ?? KINDS[entry.kind];
  const tags = bindEntry<string[]>(entry, 'tags');
  const aliases = bindEntry<string[]>(entry, 'aliases');
  const chips = entry.tags.map((tag) => (
    <span key={tag} className="tag-chip">
      {tag}
    </span>
  ));
  return (
    <Card title="Details">
      <div className="facts">
        <FeatureSections entry={entry} slot="details" />
        {within.length > 0 && <Location entry={entry} />}
        {subject === 'realm' && <RealmDetails entry={entry} />}
        {subject === 'realm' && <RealmSystems realm={entry} />}
        {subject === 'character' && <Birth entry={entry} />}
        <FreeFields entry={entry} />
        <Fact label="Aliases" shown={entry.aliases.join(', ')} bindings={[aliases]}>
          <ListField label="Aliases" binding={aliases} />
        </Fact>
        <Fact label="Tags" shown={chips.length > 0 && chips} bindings={[tags]}>
          <ListField label="Tags" binding={tags} suggestFrom={{ list, key: 'tags' }} />
        </Fact>
        <Fact label="Kind" shown={kindName}>
          <KindSelect label="Kind" shown={kindName} ids={() => [entry.id]} />
        </Fact>
        <Folder entry={entry} />
      </div>
    </Card>
  );
});
