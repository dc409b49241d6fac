import { type ReactNode, useState } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { slotOf, useFeatures } from '#renderer/core/useFeatures.ts';
import { useLoaded } from '#renderer/ui/onDemand.tsx';
import { useStatBlocks } from '#renderer/features/statBlocks/index.ts';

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

/** Holds back an entry until its stat blocks and the code of its sections have come, so that its page is drawn whole. */
export function useOnceLoaded(entry: Entry | undefined): Entry | undefined {
  const [features, systems, blocks] = [useFeatures(), useSystems(), useStatBlocks(entry)];
  const isLoaded = useLoaded(
    entry ? sectionsOf(features, entry).map(({ Section }) => Section) : [],
  );
  const [shown, setShown] = useState<Entry>();
  if (isLoaded && systems && blocks && shown !== entry) setShown(entry);
  return shown;
}
