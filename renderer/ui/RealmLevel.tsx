import type { ReactNode } from 'react';
import type { Details } from '../../shared/model/entry.ts';
import { holdsIn } from '../../shared/rules/system.ts';
import { useRealms } from '../core/reads.ts';
import { Level } from './Level.tsx';

/** Where Sicarius does not hold, a level that was never set is not missing. */
export const hasLevels = ({
  level,
  details,
}: {
  level: number | null;
  details: Details;
}): boolean => level !== null || holdsIn(details, 'sicarius');

export function RealmLevel({ id }: { id: number }): ReactNode {
  const realm = useRealms().find((known) => known.id === id);
  return realm && hasLevels(realm) && <Level value={realm.level} />;
}
