import { memo, type ReactNode, useDeferredValue } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { useSlot } from '#renderer/core/useFeatures.ts';

type Sections = NonNullable<Feature['sections']>;
type Slot = Sections[number]['slot'];

/** These lead the page, so it waits for their code. The others stand beside or under the notes. */
export const LEADING: Slot[] = ['wide', 'top', 'details'];

export function useSections(entry: EntryHead | undefined, slots: Slot[]): Sections {
  return useSlot('sections').filter(
    ({ kinds, slot }) => entry && slots.includes(slot) && (kinds?.includes(entry.kind) ?? true),
  );
}

/** What the features add to one part of an entry's page. */
export const FeatureSections = memo(function FeatureSections({
  entry,
  slot,
}: {
  entry: EntryHead;
  slot: Slot;
}): ReactNode {
  const sections = useSections(entry, [slot]);
  // What does not lead is drawn just after the rest.
  const isDrawn = useDeferredValue(true, false);
  if (!isDrawn && !LEADING.includes(slot)) return null;
  return sections.map(({ Section }, index) => <Section key={index} entry={entry} />);
});
