import type { ReactNode } from 'react';
import type { Entry } from '../../shared/model/entry.ts';
import { features } from './registry.ts';

const SECTIONS = features.flatMap((feature) => feature.sections ?? []);

export function FeatureSections({
  entry,
  slot,
}: {
  entry: Entry;
  slot: 'top' | 'main' | 'side';
}): ReactNode {
  return SECTIONS.map(
    ({ Section, kinds, slot: own }, index) =>
      own === slot &&
      (kinds?.includes(entry.kind) ?? true) && <Section key={index} entry={entry} />,
  );
}
