import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { useInSight } from './inSight.ts';
import { features } from '#renderer/features/registry.ts';

const SECTIONS = features
  .flatMap(({ sections = [], system }) => sections.map((section) => ({ system, ...section })))
  .map((section, key) => ({ ...section, key }));

export function FeatureSections({
  entry,
  slot,
}: {
  entry: Entry;
  slot: 'top' | 'main' | 'side';
}): ReactNode {
  return useInSight(SECTIONS).map(
    ({ Section, kinds, slot: own, key }) =>
      own === slot && (kinds?.includes(entry.kind) ?? true) && <Section key={key} entry={entry} />,
  );
}
