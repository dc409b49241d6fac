import { memoize, takeWhile } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import type { KnownEntry } from '#shared/rules/statBlock.ts';
import type { Surroundings } from '#shared/rules/system.ts';
import type { Store } from '../file/store.ts';
import { levelToday } from '../settings/ledger.ts';
import { type EntryRow, holdersOf, realmAmong, requireRow, sheetsOf } from './read.ts';

/** As much of a reader as it takes to leave out what players do not know. */
interface Knower {
  row(id: number): EntryRow | undefined;
  knowsNumbers(row: EntryRow): boolean;
}

/** Gives what lies around an entry's sheet. It reads only what is asked for, and remembers the realms. */
export function surroundingsOf(
  store: Store,
  charts: Charts,
  reader?: Knower,
): (id: number, system: string) => Surroundings {
  const isKnown = (id: number): boolean => {
    const row = reader?.row(id);
    return !reader || (row !== undefined && reader.knowsNumbers(row));
  };
  const realmAround = memoize((id: number): EntryRow | undefined => {
    const row = requireRow(store, id);
    // Someone in a hidden place has hidden whereabouts.
    const path = takeWhile(
      [row, ...holdersOf(store, row)],
      (one) => !reader || !!reader.row(one.id),
    );
    const realm = realmAmong(path);
    return realm && isKnown(realm.id) ? realm : undefined;
  });
  const realmOf = (id: number): EntryRow | undefined => {
    const { kind, place_id } = requireRow(store, id);
    return realmAround(kind === 'realm' ? id : (place_id ?? id));
  };
  const levelOf = memoize((id: number) => levelToday(store, id));

  return (id, system) => {
    const known = (other: Omit<KnownEntry, 'sheet'>): KnownEntry => ({
      id: other.id,
      name: other.name,
      sheet: sheetsOf(store, other.id)[system],
    });
    return {
      charts,
      get level() {
        const realm = realmOf(id);
        return realm ? levelOf(realm.id) : null;
      },
      held: (holderId = id) =>
        store
          .rows<{ id: number; name: string }>(
            "SELECT id, name FROM entries WHERE place_id = +? AND +kind = 'item' AND +trashed_at IS NULL ORDER BY +id",
            holderId,
          )
          .filter((item) => isKnown(item.id))
          .map(known),
      realm() {
        const realm = realmOf(id);
        return realm && known(realm);
      },
    };
  };
}
