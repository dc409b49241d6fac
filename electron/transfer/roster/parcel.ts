import { uniq } from 'es-toolkit';
import { type Kind, KINDS } from '../../../shared/model/kinds.ts';
import { nameKey } from '../../../shared/text/fold.ts';
import { holdersOf, realmAmong, requireRow } from '../../campaign/entries/read.ts';
import { vocabularyOf } from '../../campaign/systems/on.ts';
import { ParcelBuilder, sourcePrefix } from '../parcel/builder.ts';
import type { Change, Edit, Parcel } from '../parcel/parcel.ts';
import { naming, type Task } from '../reading.ts';
import type { RosterColumns } from './columns.ts';
import { cellChange } from './edits.ts';
import { returningRows } from './returning.ts';
import type { Roster } from './rows.ts';

/** A row is known again by its name and realm, and namesakes within one realm by their order. */
function keysOf(rows: Roster['rows']): string[] {
  const seen = new Map<string, number>();
  return rows.map(({ row }) => {
    const key = `${nameKey(row.name)}/${nameKey(row.realm ?? '')}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${key}/${seen.get(key)}`;
  });
}

export function rosterParcel(task: Task, columns: RosterColumns, roster: Roster): Parcel {
  const { store, each, report, source } = task;
  const builder = new ParcelBuilder(task);
  const returning = returningRows(task, columns, roster);
  const rows = roster.rows.filter((row) => !returning.has(row));
  const keys = keysOf(rows);
  const prefix = sourcePrefix(store, 'roster', source.name, keys);

  const storedAs = (kind: Kind, name: string, realmId?: number): number[] =>
    store
      .values<number>(
        'SELECT entry_id FROM search_keys WHERE key = ? AND kind = ? ORDER BY entry_id',
        nameKey(name),
        kind,
      )
      .filter(
        (id) =>
          realmId === undefined ||
          realmAmong(holdersOf(store, requireRow(store, id)))?.id ===
            (builder.parcel.outside.get(realmId)?.id ?? 0),
      );

  const named = new Map<string, number>();
  const findOrAdd = (kind: Kind, name: string, realm?: string): number => {
    const key = `${kind}:${nameKey(name)}/${nameKey(realm ?? '')}`;
    const met = named.get(key);
    if (met) return met;
    const placeId = realm ? findOrAdd('realm', realm) : undefined;
    const [stored, namesake] = storedAs(kind, name, placeId);
    const what = `${KINDS[kind].noun} "${name}"`;
    if (namesake) report.say(`There is more than one ${what}; the oldest is used.`);
    const id = stored ? builder.outsider({ id: stored, name }) : builder.newId();
    if (!stored) {
      const scale = kind === 'realm' && vocabularyOf(store).level;
      report.say(`The ${what} is new${scale ? `, and its ${scale.abbreviation} is not set` : ''}.`);
      builder.addEntry(id, { kind, name, placeId }, { source: prefix + key });
    }
    named.set(key, id);
    return id;
  };

  const fingerprints = new Map<number, number>();
  each('Reading characters', rows, ({ row, fingerprint }, index) => {
    const { realm, place, birthRealm, bands, ...draft } = row;
    if (place) draft.placeId = findOrAdd('place', place, realm);
    else if (realm) draft.placeId = findOrAdd('realm', realm);
    if (birthRealm) draft.originId = findOrAdd('realm', birthRealm);
    const bandIds = uniq(bands.map(({ kind, name }) => findOrAdd(kind, name)));
    const id = builder.newId();
    naming(draft.name, () => builder.addEntry(id, draft, { source: prefix + keys[index] }));
    for (const other_id of bandIds)
      builder.add('relations', { entry_id: id, type: 'member', other_id });
    fingerprints.set(id, fingerprint);
  });
  const edits = [...returning.values()].map((one): Edit => {
    const change = (label: string): Change =>
      cellChange({ task, columns, roster, findOrAdd }, one, label);
    return {
      name: one.entry.name,
      trashed: one.entry.trashed,
      changed: one.changed.map(change),
      contested: one.contested.map(change),
    };
  });
  return { ...builder.parcel, fingerprints, edits };
}
