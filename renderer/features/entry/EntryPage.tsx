import { Alert, Button } from '@mantine/core';
import { omit } from 'es-toolkit';
import { memo, type ReactNode, useCallback, useState } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { Signal } from '#renderer/core/signal.ts';
import { act } from '#renderer/core/writes.ts';
import { OfferLine } from '#renderer/ui/offers.tsx';
import { useSame } from '#renderer/ui/useSame.ts';
import { FeatureSections } from './sections.tsx';
import { RealmLedger, RealmLevelCard, WhatMovesIt } from '#renderer/features/realms/index.ts';
import { StatBlocks, useBuilding } from '#renderer/features/statBlocks/index.ts';
import { SystemSections } from '#renderer/features/systems/index.ts';
import { Residents } from '#renderer/features/trash/index.ts';
import { Backlinks } from '#renderer/features/writing/index.ts';
import { Contents } from './Contents.tsx';
import { Details } from './Details.tsx';
import './entry.css';
import './parts.css';
import { EntryHeader } from './EntryHeader.tsx';
import { Notes } from './Notes.tsx';

export interface PageProps {
  entry: Entry;
  /** Whether any of its stat blocks has something to show. */
  isFilled: boolean;
}

/** Memoized, because it stays on screen while the next entry is asked for. */
export const EntryPage = memo(function EntryPage({ entry, isFilled }: PageProps): ReactNode {
  // So that typing in the notes or on a sheet redraws little else.
  const head = useSame(omit(entry, ['body', 'sheets']));
  const { subject } = KINDS[entry.kind];
  // A character's stat block stands beside the story, and sends the details under it. A thing is
  // mostly its numbers, so its block follows the notes at their full width. A creature's leads.
  const isBlockFirst = entry.kind === 'creature';
  const isBlockBeside = !isBlockFirst && (subject === 'character' || subject === 'custom');
  const isBlockLast = !isBlockFirst && !isBlockBeside;
  const hasBlock = isBlockBeside && isFilled;
  // The builder stands in for the block, and so takes its column too.
  const isWide = useBuilding(entry.id).length > 0 && isBlockBeside;
  const [offerLine] = useState(() => new Signal<HTMLElement | null>(null));
  const keepLine = useCallback((line: HTMLElement | null) => offerLine.set(line), [offerLine]);
  const details = (
    <>
      <Details entry={head} />
      <div ref={keepLine} className="offers" role="group" aria-label="Add to this entry" />
      <Contents entry={head} />
    </>
  );
  return (
    <article className="screen entry-page" aria-label={entry.name}>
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
      <EntryHeader entry={head} />
      <FeatureSections entry={head} slot="wide" />
      <OfferLine value={offerLine}>
        <div className="entry-columns" data-wide={isWide || undefined}>
          <div className="stack entry-main">
            <FeatureSections entry={head} slot="top" />
            {subject === 'realm' && <RealmLevelCard entry={entry} />}
            {isBlockFirst && <StatBlocks entry={entry} withBuilders />}
            {!isBlockLast && <SystemSections entry={entry} />}
            <Notes entry={entry} />
          </div>
          <div className="stack entry-side">
            {isBlockBeside && <StatBlocks entry={entry} withBuilders />}
            <div className="parts">
              {subject === 'realm' && <WhatMovesIt entry={entry} />}
              {!hasBlock && details}
              <FeatureSections entry={head} slot="side" />
            </div>
          </div>
          <div className="stack entry-rest">
            {isBlockLast && <StatBlocks entry={entry} withBuilders />}
            {isBlockLast && subject && <SystemSections entry={entry} />}
            <div className="parts">
              {hasBlock && details}
              {subject === 'realm' && <RealmLedger entry={entry} />}
              <FeatureSections entry={head} slot="main" />
              <Backlinks entry={head} />
            </div>
          </div>
        </div>
      </OfferLine>
    </article>
  );
});
