// `index_values` has a row for each list, key, value and entry.
import { isEqual, union } from 'es-toolkit';
import type { List } from '#shared/model/kinds.ts';
import type { CellValue, Values } from '#shared/model/list.ts';
import { sortKey } from '#shared/text/fold.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { LISTED, type Store } from '../file/store.ts';

export type SortValue = string | number;

/** A list is sorted by its first item, which is indexed under this key. */
export const firstKey = (key: string): string => `${key}#first`;

/** Text sorts folded, and as a number where it is one: a wage of "6.25" comes before "40". */
export function sortValue(value: SortValue): SortValue {
  if (typeof value === 'number') return value;
  const number = value.length < 16 && /\d/.test(value) ? readNumber(value) : value;
  return typeof number === 'number' ? number : sortKey(value).toWellFormed();
}

export const isNested = (value: CellValue | Values | undefined): value is Values =>
  typeof value === 'object' && !Array.isArray(value);

/** Entry ids by the values of one key. Keys nest as `Values` do, so that none is spelt out for each entry. */
class Key {
  readonly inner = new Map<string, Key>();
  readonly ids = new Map<SortValue, number[]>();

  at(name: string): Key {
    let key = this.inner.get(name);
    if (!key) this.inner.set(name, (key = new Key()));
    return key;
  }

  add(value: SortValue, id: number): void {
    const ids = this.ids.get(value);
    if (!ids) this.ids.set(value, [id]);
    else if (ids.at(-1) !== id) ids.push(id);
  }

  addDifference(id: number, values: Values, other?: Values): void {
    for (const name in values) {
      const [value, counterpart] = [values[name], other?.[name]];
      if (value === undefined || value === counterpart) continue;
      if (isNested(value))
        this.at(name).addDifference(id, value, isNested(counterpart) ? counterpart : undefined);
      else if (!Array.isArray(value)) this.at(name).add(value, id);
      else if (value.length > 0 && !isEqual(value, counterpart)) {
        for (const item of value) this.at(name).add(item, id);
        this.at(firstKey(name)).add(value[0] as SortValue, id);
      }
    }
  }

  /** Under their dotted names, the keys within it. */
  *within(prefix = ''): Generator<[string, Key]> {
    for (const [name, key] of this.inner) {
      if (key.ids.size > 0) yield [prefix + name, key];
      yield* key.within(`${prefix}${name}.`);
    }
  }
}

/** The rows of one value: the id of its key, the value, and its entries. */
type Visit = (keyId: number | undefined, value: SortValue | bigint, ids: number[]) => void;

/** Rows that are gathered to be written or compared together, which touches each page of the index once. */
export class ValueRows {
  readonly #lists = new Key();

  /** Adds the rows for one version of an entry's values that the other version lacks. */
  add(id: number, list: List, values: Values, other?: Values): void {
    this.#lists.at(list).addDifference(id, values, other);
  }

  insertInto(store: Store): void {
    for (const [list, keys] of this.#lists.inner)
      for (const [key] of keys.within())
        store.run('INSERT OR IGNORE INTO index_keys (list, key) VALUES (?, ?)', list, key);
    this.#drain(store, (keyId, value, ids) =>
      store.run(
        'INSERT OR IGNORE INTO index_values SELECT ?, ?, value FROM json_each(?)',
        keyId,
        value,
        JSON.stringify(ids),
      ),
    );
  }

  deleteFrom(store: Store): void {
    this.#drain(store, (keyId, value, ids) =>
      store.run(
        `DELETE FROM index_values WHERE key_id = ? AND value = ? AND entry_id IN ${LISTED}`,
        keyId,
        value,
        JSON.stringify(ids),
      ),
    );
  }

  /** Whether the index holds these rows and no others. The entries must have been added in order. */
  areAllOf(store: Store): boolean {
    let [same, count] = [true, 0];
    this.#drain(store, (keyId, value, ids) => {
      count += ids.length;
      same &&=
        JSON.stringify(ids) ===
        store.value(
          'SELECT json_group_array(entry_id) FROM index_values WHERE key_id = +? AND value = +?',
          keyId,
          value,
        );
    });
    return same && count === store.count('index_values');
  }

  #drain(store: Store, visit: Visit): void {
    for (const [list, keys] of this.#lists.inner) {
      for (const [name, key] of keys.within()) {
        const keyId = store.value<number>(
          'SELECT id FROM index_keys WHERE list = ? AND key = ?',
          list,
          name,
        );
        const sorted = new Map<SortValue, number[]>();
        for (const [written, ids] of key.ids) {
          const value = sortValue(written);
          const others = sorted.get(value);
          sorted.set(value, others ? union(others, ids).sort((a, b) => a - b) : ids);
        }
        // In order, new rows fill their pages instead of splitting them.
        for (const [value, ids] of [...sorted].sort(([a], [b]) => (a < b ? -1 : 1)))
          // As a BigInt, a whole number is stored in a byte or two instead of eight.
          visit(keyId, Number.isSafeInteger(value) ? BigInt(value) : value, ids);
      }
    }
    this.#lists.inner.clear();
  }
}
