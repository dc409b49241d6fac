import { isEqual, isPlainObject, union } from 'es-toolkit';
import { valueAt } from '#shared/model/patch.ts';

/**
 * Takes the change from `before` to `after` out of `current`, keeping what has changed beside it
 * since. Where the same value has changed again, its path is added to `conflicts`.
 */
export function unmerge(
  [before, after, current]: unknown[],
  conflicts: string[][],
  path: string[] = [],
): unknown {
  if (isEqual(before, after) || isEqual(before, current)) return current;
  if (isEqual(after, current)) return before;
  if (!isPlainObject(before) || !isPlainObject(after) || !isPlainObject(current)) {
    conflicts.push(path);
    return current;
  }
  const merged = union(Object.keys(current), Object.keys(before)).map((key) => {
    const versions = [before, after, current].map((version) => valueAt(version, [key]));
    return [key, unmerge(versions, conflicts, [...path, key])];
  });
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}
