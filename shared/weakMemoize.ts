import { memoize } from 'es-toolkit';

/** Remembers the result for each object, for as long as that object lives. */
export const weakMemoize = <Key extends object, Result>(
  work: (key: Key) => Result,
): ((key: Key) => Result) => memoize(work, { cache: new WeakMap() as Map<Key, Result> });
