import type { ReactNode } from 'react';
import { showsLevel } from '#shared/rules/vocabulary.ts';
import { useRealms } from '#renderer/core/reads.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { Level } from './Level.tsx';

export function RealmLevel({ id }: { id: number }): ReactNode {
  const realm = useRealms().find((known) => known.id === id);
  const scale = useVocabulary().level;
  return realm && showsLevel(scale, realm) && <Level value={realm.level} />;
}
