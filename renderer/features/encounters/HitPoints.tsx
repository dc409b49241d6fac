import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import {
  hitPointsLeft,
  PLAIN_SYSTEM,
  plainSheet,
  type PlainSheet,
  USUAL_INITIATIVE,
  withFields,
} from '#shared/rules/encounter/plainSheet.ts';
import type { Section } from '#shared/rules/statBlock.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { act } from '#renderer/core/writes.ts';
import { useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { StatBlockView } from '#renderer/features/statBlocks/index.ts';

function sectionsOf(sheet: PlainSheet): Section[] {
  const { hitPoints: full, initiative = USUAL_INITIATIVE } = sheet;
  const values: Section = {
    title: 'In a fight',
    values: [
      { label: 'Hit points when unhurt', value: full ?? '–', path: ['hitPoints'] },
      { label: 'Initiative dice', value: initiative, path: ['initiative'] },
    ],
  };
  if (full === undefined) return [values];
  const left = hitPointsLeft(sheet);
  return [
    {
      title: 'Pools',
      pools: [{ label: 'Hit points', tone: 'life', left, full, spentAt: ['lost'] }],
    },
    values,
  ];
}

/** What a character has kept from encounters of plain initiative. */
export function HitPoints({ entry }: { entry: Entry }): ReactNode {
  const { id } = entry;
  const stored = useSheet(entry, PLAIN_SYSTEM, plainSheet);
  const data = plainSheet.parse(stored.data);
  const sheet: typeof stored = {
    ...stored,
    bind: (...path) => bindRow('plainSheet.update', { ...data, id }, ...path),
  };
  const restore = data.lost > 0 && (
    <LinkButton onClick={() => act('plainSheet.update', { id, set: { lost: 0 } })}>
      Heal fully
    </LinkButton>
  );
  return (
    <StatBlockView
      name="Plain initiative"
      sections={sectionsOf(withFields(data, entry.fields))}
      live={{ id, sheet }}
      tools={restore}
    />
  );
}
