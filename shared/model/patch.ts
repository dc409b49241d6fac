import { isPlainObject, mapValues } from 'es-toolkit';

/** A JSON merge patch (RFC 7396): objects merge, `null` deletes, anything else replaces. */
export type Patch = Record<string, unknown>;

export function valueAt(root: unknown, path: string[]): unknown {
  return path.reduce<unknown>(
    (value, key) => (isPlainObject(value) && Object.hasOwn(value, key) ? value[key] : undefined),
    root,
  );
}

export function patchAt(path: string[], value: unknown): Patch {
  return path.reduceRight<unknown>((inner, key) => ({ [key]: inner }), value ?? null) as Patch;
}

/** One patch that does the work of both. Unlike applying the second, this keeps its nulls. */
export function joinPatches(first: Patch, second: Patch): Patch {
  const joined = mapValues(second, (value, key) => {
    const earlier = valueAt(first, [key]);
    return isPlainObject(earlier) && isPlainObject(value) ? joinPatches(earlier, value) : value;
  });
  return { ...first, ...joined };
}

export function leafPaths(value: unknown, path: string[] = []): string[][] {
  const keys = isPlainObject(value) ? Object.keys(value) : [];
  if (keys.length === 0) return path.length > 0 ? [path] : [];
  return keys.flatMap((key) => leafPaths(valueAt(value, [key]), [...path, key]));
}

/** Whether `stored` still holds every value that `base` names. */
export function stillHolds(
  stored: unknown,
  base: Patch,
  same: (expected: unknown, found: unknown) => boolean,
): boolean {
  return leafPaths(base).every((path) => same(valueAt(base, path), valueAt(stored, path) ?? null));
}
