import type { Digests } from './batch.ts';

/** What an import last wrote of an entry, and whether it came from one of Arbiter's own exports. */
export interface Imported {
  ours?: boolean;
  fingerprint?: number;
  parts: Digests;
}

export interface Sides {
  incoming: Digests;
  stored: Digests;
  /** As the last import of this source left it, if one did. */
  imported?: Digests;
  /** As it stood here when this source was exported, if it says. */
  exported?: Digests;
}

/** The parts that only the source has changed, and those that the campaign may have changed too. */
export function compare({ incoming, stored, imported, exported }: Sides): {
  changed: string[];
  contested: string[];
} {
  const base = imported ?? exported;
  const differing = Object.keys({ ...incoming, ...stored }).filter(
    (part) => incoming[part] !== stored[part] && (!base || incoming[part] !== base[part]),
  );
  const { changed = [], contested = [] } = Object.groupBy(differing, (part) =>
    [imported, exported].some((earlier) => earlier && earlier[part] === stored[part])
      ? 'changed'
      : 'contested',
  );
  return { changed, contested };
}
