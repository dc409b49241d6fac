import { Button, VisuallyHidden } from '@mantine/core';
import { IconEye, IconEyeOff, IconTrash } from '@tabler/icons-react';
import { type CSSProperties, Fragment, type ReactNode, useState } from 'react';
import { type Entry, entryName } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { bindEntry } from '#renderer/core/bindings.ts';
import { act } from '#renderer/core/writes.ts';
import { textCodec } from '#renderer/ui/codecs.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Field } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { RealmLevel } from '#renderer/ui/RealmLevel.tsx';
import { newName } from '#renderer/ui/navigation.ts';
import { useOwnKind, useTemplates } from '#renderer/features/templates/index.ts';
import { ActMenu } from '#renderer/features/deeds/index.ts';
import { EntryMenu } from './EntryMenu.tsx';
import { Portrait } from './Portrait.tsx';

export function EntryHeader({ entry }: { entry: Entry }): ReactNode {
  const ownKind = useOwnKind(entry);
  const unnamed = [
    newName(entry.kind),
    ...useTemplates().map(({ name }) => `New ${name}`),
  ].includes(entry.name);
  const [focusName] = useState(unnamed);
  const revealed = entry.visibility === 'players';
  const ids = [entry.id];
  return (
    <header className="row entry-header" style={{ gap: 16, maxWidth: 1500 }}>
      {/* A map's picture is the map itself. */}
      {entry.kind !== 'map' && <Portrait entry={entry} />}
      <div className="grow" style={{ '--letters': entry.name.length } as CSSProperties}>
        <VisuallyHidden component="h1">{entry.name}</VisuallyHidden>
        <Field
          label="Name"
          className="quiet entry-name"
          binding={bindEntry<string>(entry, 'name')}
          codec={textCodec(entryName)}
          autoFocus={focusName}
          onFocus={(event) => unnamed && event.target.select()}
        />
        <p className="muted">
          {(ownKind ?? KINDS[entry.kind]).name}
          {entry.path.map((holder) => (
            <Fragment key={holder.id}>
              {KINDS[holder.kind].subject === 'character' ? ' · held by ' : ' · in '}
              <EntryLink entry={holder} />
            </Fragment>
          ))}{' '}
          {entry.realm && <RealmLevel id={entry.realm.id} />}
        </p>
      </div>
      <ActMenu actorId={entry.id} />
      <Button
        variant={revealed ? 'light' : 'default'}
        leftSection={revealed ? <IconEye size={15} /> : <IconEyeOff size={15} />}
        title={revealed ? 'Click to hide it from players' : 'Click to reveal it to players'}
        onClick={() =>
          void act('entry.reveal', { ids, visibility: revealed ? 'hidden' : 'players' })
        }
      >
        {revealed ? 'Revealed to players' : 'Hidden from players'}
      </Button>
      <IconButton
        large
        label="Move to the trash"
        icon={IconTrash}
        disabled={entry.trashed}
        onClick={() => act('trash.add', { ids })}
      />
      <EntryMenu entry={entry} />
    </header>
  );
}
