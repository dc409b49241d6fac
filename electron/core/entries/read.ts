import type { Entry, Field, Ref } from '#shared/model/entry.ts';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import { levelAt } from '#shared/model/levels.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import type { Store } from '../file/store.ts';
import { ledgerOf } from '../settings/ledger.ts';
import { campaignNow } from '../settings/clock.ts';
import { folderTrail } from './folders.ts';
import { groupsOf } from './members.ts';
import { entriesTable, sheetsTable } from '../tables.ts';
import type { RowOf } from '../file/table.ts';

export type EntryRow = Omit<RowOf<typeof entriesTable>, 'uuid' | 'source' | 'import_digests'>;

/** Those of an `EntryRow`. */
export const ENTRY_COLUMNS =
  'id, kind, name, aliases, tags, details, picture, visibility, place_id, origin_id, trashed_at, folder_id';
const SELECT_ROW = `SELECT ${ENTRY_COLUMNS} FROM entries WHERE id = ?`;

export function findRow(store: Store, id: number): EntryRow | undefined {
  return store.row(SELECT_ROW, id);
}

export function requireRow(store: Store, id: number): EntryRow {
  const row = findRow(store, id);
  if (!row) throw new Refusal(`There is no entry ${id} in this campaign.`);
  return row;
}

type RefRow = Pick<EntryRow, 'id' | 'kind' | 'name' | 'picture' | 'trashed_at'>;

export function findRef(store: Store, id: number): Ref | undefined {
  const row = store.row<RefRow>(
    'SELECT id, kind, name, picture, trashed_at FROM entries WHERE id = ?',
    id,
  );
  return row && toRef(row);
}

export function toRef({ id, kind, name, picture, trashed_at }: RefRow): Ref {
  return { id, kind, name, trashed: trashed_at !== null, ...(picture && { picture }) };
}

export function requireRef(store: Store, id: number): Ref {
  return toRef(requireRow(store, id));
}

/** Refuses an entry that is in the trash. */
export function requireLive(store: Store, id: number): Ref {
  const entry = requireRef(store, id);
  if (entry.trashed) throw new Refusal(`${entry.name} is in the trash; restore it first.`);
  return entry;
}

export function requireKind(store: Store, id: number, kind: Kind): EntryRow {
  const row = requireRow(store, id);
  const { noun } = KINDS[kind];
  if (row.kind !== kind)
    throw new Refusal(`${row.name} is not ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}.`);
  return row;
}

export const requireRealm = (store: Store, id: number): EntryRow => requireKind(store, id, 'realm');

/** "Oswin Thackeray" or "12 NPCs", for the label of a step. */
export function describeAll(entries: { kind: Kind; name: string }[]): string {
  const [first] = entries;
  if (first && entries.length === 1) return first.name;
  const alike = first && entries.every(({ kind }) => kind === first.kind);
  return alike
    ? countOf(entries.length, KINDS[first.kind].noun)
    : countOf(entries.length, 'entry', 'entries');
}

export function requireRows(store: Store, ids: number[]): EntryRow[] {
  return [...new Set(ids)].map((id) => requireRow(store, id));
}

export function bodyOf(store: Store, id: number): string {
  return store.value<string>('SELECT text FROM bodies WHERE entry_id = ?', id) ?? '';
}

export function fieldsOf(store: Store, id: number): Field[] {
  return store.rows(
    'SELECT id, name, value, visibility FROM fields WHERE entry_id = +? ORDER BY id',
    id,
  );
}

export function sheetsOf(store: Store, id: number): Record<string, unknown> {
  const rows = store.all(sheetsTable, { entry_id: id });
  return Object.fromEntries(rows.map(({ system, data }) => [system, JSON.parse(data)]));
}

/** What holds an entry, nearest first. */
export function holdersOf(store: Store, row: Pick<EntryRow, 'place_id'>): EntryRow[] {
  const holders = new Map<number, EntryRow>();
  // The second condition only matters in a file that was edited by other means.
  for (
    let id = row.place_id;
    id !== null && !holders.has(id);
    id = holders.get(id)?.place_id ?? null
  ) {
    holders.set(id, requireRow(store, id));
  }
  return [...holders.values()];
}

/** A realm in the trash holds nobody until it is restored. */
export function realmAmong(holders: EntryRow[]): EntryRow | undefined {
  return holders.find((holder) => holder.kind === 'realm' && holder.trashed_at === null);
}

export function readEntry(store: Store, id: number): Entry {
  const row = requireRow(store, id);
  const details: Entry['details'] = JSON.parse(row.details);
  const holders = holdersOf(store, row);
  const now = campaignNow(store);
  const withLevel = (realm: EntryRow | undefined, at: number): Entry['realm'] =>
    realm ? { ...toRef(realm), level: levelAt(ledgerOf(store, realm.id), at) } : null;
  return {
    ...toRef(row),
    aliases: JSON.parse(row.aliases),
    tags: JSON.parse(row.tags),
    body: bodyOf(store, id),
    picture: row.picture,
    visibility: row.visibility,
    details,
    fields: fieldsOf(store, id),
    sheets: sheetsOf(store, id),
    path: holders.map(toRef),
    folders: folderTrail(store, row.folder_id),
    realm: withLevel(realmAmong(holders), now),
    // With no birth date, the earliest level on record stands in.
    origin: withLevel(
      row.origin_id === null ? undefined : requireRow(store, row.origin_id),
      details.bornAt ?? -Infinity,
    ),
    relations: groupsOf(store, id).map((group) => ({
      type: 'member',
      other: requireRef(store, group),
    })),
  };
}
