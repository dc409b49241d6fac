import type { ReactNode } from 'react';
import type { Entry } from '../../shared/model/entry.ts';
import { KINDS } from '../../shared/model/kinds.ts';
import { systemViews } from './registry.ts';

export function SystemSections({ entry }: { entry: Entry }): ReactNode {
  const { subject } = KINDS[entry.kind];
  return systemViews.map(({ id, sections }) => {
    const Section = subject && sections[subject];
    return Section && <Section key={id} entry={entry} />;
  });
}
