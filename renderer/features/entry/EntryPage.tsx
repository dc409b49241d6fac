import { Alert, Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { act } from '#renderer/core/writes.ts';
import { FeatureSections } from './sections.tsx';
import { RealmDetails, RealmSections } from '#renderer/features/realms/index.ts';
import { StatBlocks } from '#renderer/features/statBlocks/index.ts';
import { SystemSections } from '#renderer/features/systems/index.ts';
import { Residents } from '#renderer/features/trash/index.ts';
import { Backlinks } from '#renderer/features/writing/index.ts';
import { Birth } from './Birth.tsx';
import { Contents } from './Contents.tsx';
import { Details } from './Details.tsx';
import './entry.css';
import { EntryHeader } from './EntryHeader.tsx';
import { FreeFields } from './FreeFields.tsx';
import { Notes } from './Notes.tsx';

export function EntryPage({ entry }: { entry: Entry }): ReactNode {
  const { subject } = KINDS[entry.kind];
  const hasSheets = Object.keys(entry.sheets).length > 0;
  const sheetsLead = hasSheets && (subject === 'item' || subject === 'spell');
  return (
    <article className="screen" aria-label={entry.name}>
      {entry.trashed && (
        <Alert color="gray" role="status" p="xs">
          <div className="row">
            <span className="grow">
              This {KINDS[entry.kind].noun} is in the trash. <Residents id={entry.id} />
            </span>
            <Button onClick={() => void act('trash.restore', { ids: [entry.id] })}>Restore</Button>
          </div>
        </Alert>
      )}
      <EntryHeader entry={entry} />
      <div className="entry-columns">
        <div className="stack entry-main">
          <FeatureSections entry={entry} slot="top" />
          {sheetsLead && <SystemSections entry={entry} />}
          <Notes
            entry={entry}
            capped={subject === 'realm' || (subject === 'character' && hasSheets)}
          />
          {subject === 'realm' && <RealmSections entry={entry} />}
          {subject && subject !== 'realm' && !sheetsLead && <SystemSections entry={entry} />}
          <FeatureSections entry={entry} slot="main" />
          <Backlinks entry={entry} />
        </div>
        <div className="stack">
          <StatBlocks entry={entry} withBuilders />
          <Details entry={entry}>
            {subject === 'realm' && <RealmDetails entry={entry} />}
            {subject === 'character' && <Birth entry={entry} />}
          </Details>
          <Contents entry={entry} />
          <FeatureSections entry={entry} slot="side" />
          <FreeFields entry={entry} />
        </div>
      </div>
    </article>
  );
}
