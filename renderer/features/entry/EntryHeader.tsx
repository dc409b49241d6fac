import { Button, VisuallyHidden } from '@mantine/core';
import { IconEye, IconEyeOff, IconTrash } from '@tabler/icons-react';
import { memo, type CSSProperties, type ReactNode, useState } from 'react';
import { type EntryHead, entryName } from '#shared/model/entry.ts';
import { formatLevel, leaningOf } from '#shared/model/levelScale.ts';
import { showsLevel } from '#shared/rules/vocabulary.ts';
import { bindEntry } from '#renderer/core/bindings.ts';
import { useRealms } from '#renderer/core/reads.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { act } from '#renderer/core/writes.ts';
import { textCodec } from '#renderer/ui/codecs.ts';
import { Field } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { newName } from '#renderer/ui/navigation.ts';
import { useTemplates } from '#renderer/features/templates/index.ts';
import { ActMenu } from '#renderer/features/deeds/index.ts';
import { EntryMenu } from './EntryMenu.tsx';
import { Portrait } from './Portrait.tsx';
import { Summary } from './Summary.tsx';

/** The level of the realm that an entry is or stands in, and the name of its side. Nothing at 0. */
function useLeaning(entry: EntryHead): { level: number; side: string } | undefined {
  const scale = useVocabulary().level;
  const realm = useRealms().find(({ id }) => id === (entry.realm ?? entry).id);
  if (!scale || !realm?.level || !showsLevel(scale, realm)) return undefined;
  return { level: realm.level, side: realm.level < 0 ? scale.low : scale.high };
}

export const EntryHeader = memo(function EntryHeader({ entry }: { entry: EntryHead }): ReactNode {
  const leaning = useLeaning(entry);
  const unnamed = [
    newName(entry.kind),
    ...useTemplates().map(({ name }) => `New ${name}`),
  ].includes(entry.name);
  const [focusName] = useState(unnamed);
  const revealed = entry.visibility === 'players';
  const ids = [entry.id];
  return (
    <header className="entry-header" data-leaning={leaningOf(leaning?.level)}>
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
        <Summary entry={entry} />
      </div>
      {entry.kind === 'realm' && leaning && (
        <p className="leaning">
          <b>{formatLevel(leaning.level)}</b> {leaning.side}
        </p>
      )}
      <div className="row wrap">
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
      </div>
    </header>
  );
});
