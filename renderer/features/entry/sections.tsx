import { type ReactNode, useState } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import type { Feature, SystemView } from '#renderer/core/feature.ts';
import { useSystems, useSystemViews } from '#renderer/core/systems.ts';
import { slotOf, useFeatures } from '#renderer/core/useFeatures.ts';
import { useLoaded } from '#renderer/ui/onDemand.tsx';

function sectionsOf(features: Feature[], { kind }: Entry): NonNullable<Feature['sections']> {
  return slotOf(features, 'sections').filter(({ kinds }) => kinds?.includes(kind) ?? true);
}

/** What the features add to one part of an entry's page. */
export function FeatureSections({
  entry,
  slot,
}: {
  entry: Entry;
  slot: 'wide' | 'top' | 'main' | 'side' | 'details';
}): ReactNode {
  return sectionsOf(useFeatures(), entry).map(
    ({ Section, slot: own }, index) => own === slot && <Section key={index} entry={entry} />,
  );
}

function componentsOf(features: Feature[], views: SystemView[], entry: Entry): unknown[] {
  const { subject } = KINDS[entry.kind];
  const sheets = views
    .filter(({ system }) => subject === 'realm' || system in entry.sheets)
    .map((view) => subject && view.sheets?.[subject]);
  return [...sheets, ...sectionsOf(features, entry).map(({ Section }) => Section)];
}

/** Holds back an entry until the code of all its sections has come, so that its page is drawn whole. */
export function useOnceLoaded(entry: Entry | undefined): Entry | undefined {
  const [features, views, systems] = [useFeatures(), useSystemViews(), useSystems()];
  const isLoaded = useLoaded(entry ? componentsOf(features, views, entry) : []);
  const [shown, setShown] = useState<Entry>();
  if (isLoaded && systems && shown !== entry) setShown(entry);
  return shown;
}
