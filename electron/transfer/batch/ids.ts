import { randomUUID } from 'node:crypto';
import { Refusal } from '#shared/refusal.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import type { LoadTask } from '../reading.ts';
import { folderFinder } from './folders.ts';
import { findNamesakes, type Namesakes } from './namesakes.ts';
import { isOurs, keyOf, type ImportBatch, type OutsideEntry, type Row } from './batch.ts';
import { ownerOf, selectRows, type Shape, type Shapes } from './shapes.ts';

interface Known {
  id: number;
  source: string | null;
  /** The key by which it is known, if that is not its own. */
  mergedAs?: string | null;
}

/** Both are keys of one vault, roster or Kanka campaign. */
function fromOneSource(a: unknown, b: unknown): boolean {
  const [prefix] = /^[^/]*\//.exec(String(a)) ?? [];
  return prefix !== undefined && String(b).startsWith(prefix);
}

/** The entries here that go by the keys of these, or by other keys. `fromHere` if one of them was made here. */
function findKnown(
  store: Store,
  named: (Row | OutsideEntry)[],
  otherKeys: string[],
): { byKey: Map<string | null, Known>; fromHere: boolean } {
  const keys = JSON.stringify([...named.map(keyOf), ...otherKeys]);
  const bySource = store.rows<Known>(
    `SELECT entry_id AS id, source, source AS mergedAs, 0 AS own FROM import_merges WHERE source IN ${LISTED}
     UNION ALL SELECT id, source, NULL, 1 FROM entries WHERE source IN ${LISTED}
     ORDER BY own, id DESC`,
    keys,
    keys,
  );
  // No index holds the UUIDs, and only Arbiter's own exports have any.
  const byUuid = named.some(({ uuid }) => uuid)
    ? store.rows<Known & { uuid: string; madeHere: number }>(
        `SELECT id, uuid, source, import_digests ->> 'ours' IS NULL AS madeHere
         FROM entries WHERE uuid IN ${LISTED} ORDER BY id DESC`,
        keys,
      )
    : [];
  return {
    byKey: new Map<string | null, Known>([
      ...bySource.map((entry) => [entry.source, entry] as const),
      ...byUuid.map((entry) => [entry.uuid, entry] as const),
    ]),
    fromHere: byUuid.some(({ madeHere }) => madeHere),
  };
}

/** Decides the id in this campaign of each row of a batch. */
export class Ids {
  /** By their ids in the batch, its entries that the campaign has already. */
  readonly known = new Map<number, Known>();
  /** The same for those that are merged into an entry from elsewhere. */
  readonly merged = new Map<number, number>();
  /** By their ids here, the new keys of entries that have moved within their source. */
  readonly moved = new Map<number, string>();
  readonly namesakes: Namesakes;
  /** In a campaign that never had an entry, a restored one keeps its id, and so its dice and its order. */
  readonly kept: boolean;
  /** The batch is this campaign's own export: it names an entry that was made here. */
  readonly fromHere: boolean;
  readonly #store: Store;
  readonly #tables = new Map<string, Map<number, number>>();

  constructor(task: LoadTask, shapes: Shapes, batch: ImportBatch) {
    const { store, existing } = task;
    this.#store = store;
    this.kept = this.#last('entries') === 0;
    const entries = batch.tables.entries ?? [];
    const named = [...entries, ...batch.outside.values()];
    const { byKey, fromHere } = findKnown(store, named, [...(batch.formerKeys?.values() ?? [])]);
    this.fromHere = fromHere;
    for (const entry of entries) {
      const former = batch.formerKeys?.get(Number(entry.id));
      const known = byKey.get(former ?? keyOf(entry));
      if (former && known && !known.mergedAs && existing !== 'copy')
        this.moved.set(known.id, keyOf(entry));
      if (known && existing !== 'copy') this.known.set(entry.id as number, known);
      // A copy is an entry of its own, which no later import takes for the original.
      else if (known)
        Object.assign(entry, { source: null, uuid: isOurs(entry) ? randomUUID() : undefined });
    }
    const fresh = this.kept ? [] : entries.filter(({ id }) => !this.known.has(Number(id)));
    const taken = new Set([...this.known.values(), ...(batch.edits ?? [])].map(({ id }) => id));
    const choice = existing === 'copy' ? undefined : task;
    this.namesakes = findNamesakes(store, fresh, taken, choice);
    for (const entry of fresh) this.#merge(entry, this.namesakes.targets.get(Number(entry.id)));

    for (const shape of shapes.values())
      if (shape.numbered) this.#number(shape, batch.tables[shape.name] ?? []);
    for (const [id, outsider] of batch.outside) {
      const found = outsider.id ?? byKey.get(keyOf(outsider))?.id;
      if (found && !this.newId('entries', id)) this.#tables.get('entries')?.set(id, found);
    }
  }

  /** A note that was moved, or a row that was ambiguous, is an update of what its source brought before. */
  #merge(entry: Row, id: number | undefined): void {
    if (!id) return;
    const source = this.#store.value<string>('SELECT source FROM entries WHERE id = ?', id) ?? null;
    if (isOurs(entry) || !fromOneSource(entry.source, source))
      return void this.merged.set(Number(entry.id), id);
    this.known.set(Number(entry.id), { id, source });
    this.moved.set(id, keyOf(entry));
  }

  newId(table: string, id: number): number | undefined {
    return this.#tables.get(table)?.get(id);
  }

  #last(table: string): number {
    return this.#store.value<number>('SELECT seq FROM sqlite_sequence WHERE name = ?', table) ?? 0;
  }

  /** The stored rows that the rows of a batch stand for: those of the same owner, in order. */
  #counterparts(shape: Shape, rows: Row[]): (row: Row) => number | undefined {
    if (shape.name === 'folders') return folderFinder(this.#store, rows);
    if (shape.name === 'entries')
      return ({ id }) => this.known.get(Number(id))?.id ?? this.merged.get(Number(id));
    if (shape.name === 'templates')
      return ({ name, kind }) =>
        this.#store.value('SELECT id FROM templates WHERE name = ? AND kind = ?', name, kind);
    const left = new Map<number, Row[]>();
    return (row) => {
      const owner = this.known.get(ownerOf(shape, row) ?? 0)?.id;
      if (!owner) return undefined;
      if (!left.has(owner))
        left.set(owner, selectRows(this.#store, shape, `${shape.owner} = +?`, owner).reverse());
      return left.get(owner)?.pop()?.id as number | undefined;
    };
  }

  #number(shape: Shape, rows: Row[]): void {
    const ids = new Map<number, number>();
    this.#tables.set(shape.name, ids);
    let last = this.#last(shape.name);
    const keeps = this.kept && last === 0;
    const counterpart = this.#counterparts(shape, rows);
    // Rows that bring no id of their own go last.
    let highest = rows.reduce((most, { id }) => Math.max(most, Number(id ?? 0)), 0);
    for (const row of rows) row.id ??= ++highest;
    for (const row of rows.sort((a, b) => Number(a.id) - Number(b.id))) {
      const id = row.id as number;
      if (ids.has(id)) throw new Refusal(`Two rows of "${shape.name}" have the id ${id}.`);
      ids.set(id, keeps ? id : (counterpart(row) ?? ++last));
    }
  }
}
