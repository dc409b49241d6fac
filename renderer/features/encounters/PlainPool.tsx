import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import {
  hitPointsLeft,
  PLAIN_SYSTEM,
  plainSheet,
  withFields,
} from '#shared/rules/encounter/plainSheet.ts';
import { leftAfter, type PoolChange } from '#shared/rules/poolChange.ts';
import { call } from '#renderer/core/connection.ts';
import { useStatBlocks } from '#renderer/features/statBlocks/index.ts';
import { PoolBar } from '#renderer/ui/PoolBar.tsx';

/** Hit points as a bar, for a character who has them, or who has no sheet that could hold a wound. */
export function PlainPool({ entry }: { entry: Entry }): ReactNode {
  const { id, sheets } = entry;
  const lacksPools = useStatBlocks(entry.id, true)?.every(({ sections }) => sections.length === 0);
  const sheet = withFields(plainSheet.parse(sheets[PLAIN_SYSTEM] ?? {}), entry.fields);
  const [left, full] = [hitPointsLeft(sheet), sheet.hitPoints ?? 0];
  if (full === 0 && !lacksPools) return null;

  async function change(typed: PoolChange): Promise<void> {
    if (full === 0 && 'by' in typed)
      throw new Error('First type how many hit points there are in all.');
    const after = leftAfter(typed, left, full);
    const hitPoints = Math.max(full, after);
    await call('plainSheet.update', {
      id,
      set: { hitPoints, lost: hitPoints - Math.max(0, after) },
      base: { lost: sheet.lost },
    });
  }
  return (
    <PoolBar
      owner={`plain ${id}`}
      pool={{ label: 'Hit points', left, full, tone: 'life' }}
      onChange={change}
    />
  );
}
