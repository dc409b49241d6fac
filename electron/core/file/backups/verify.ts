import { damageIn, formatOf, unusable, visit } from '../connect.ts';
import { isUnusable } from '../failures.ts';

/** Reads the whole of a copy. If it is damaged, the refusal names the original. */
export function verifyCopy(copy: string, original: string): void {
  try {
    if (visit(copy, (store) => formatOf(store, copy) && damageIn(store).length === 0)) return;
  } catch (error) {
    if (!isUnusable(error)) throw error;
  }
  throw unusable(original, 'is damaged');
}
