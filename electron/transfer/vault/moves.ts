import { difference } from 'es-toolkit';
import { baseOf } from '../source/names.ts';

export const BY_NAME = { now: baseOf, before: baseOf };

/**
 * The earlier path of each file that has moved. A path that is new and one that is gone are one
 * file if they have the same mark, `isAlike` agrees, and neither has a rival.
 */
export function followMoves(
  now: string[],
  before: string[],
  marks: { now(path: string): unknown; before(path: string): unknown },
  isAlike: (path: string, earlier: string) => boolean = () => true,
): Map<string, string> {
  const gone = Map.groupBy(difference(before, now), (path) => marks.before(path));
  const pairs = (gone.size > 0 ? difference(now, before) : []).flatMap((path) => {
    const [earlier, rival] = gone.get(marks.now(path))?.filter((one) => isAlike(path, one)) ?? [];
    return earlier && !rival ? [[path, earlier] as const] : [];
  });
  const claims = Map.groupBy(pairs, ([, earlier]) => earlier);
  return new Map(pairs.filter(([, earlier]) => claims.get(earlier)?.length === 1));
}
