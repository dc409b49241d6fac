import { randomUUID } from 'node:crypto';
import type { Kind } from '../../../shared/model/kinds.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Store } from '../../campaign/file/store.ts';
import { isOurs, type Outsider, type Parcel, type Row } from './parcel.ts';
import { ownerOf, selectRows, type Shape, type Shapes } from './shapes.ts';

export interface Known {
  id: number;
  uuid: string;
  source: string | null;
  kind: Kind;
}

/** Decides the id in this campaign of each row of a parcel. */
export class Ids {
  /** By their ids in the parcel, its entries that the campaign has already. */
  readonly known = new Map<number, Known>();
  /** In a campaign that never had an entry, a restored one keeps its id, and so its dice and its order. */
  readonly kept: boolean;
  readonly #store: Store;
  readonly #tables = new Map<string, Map<number, number>>();

  constructor(store: Store, shapes: Shapes, parcel: Parcel, asCopies: boolean) {
    this.#store = store;
    this.kept = this.#last('entries') === 0;
    const stored = store.rows<Known>('SELECT id, uuid, source, kind FROM entries ORDER BY id DESC');
    const byUuid = new Map(stored.map((entry) => [entry.uuid, entry]));
    const bySource = new Map(stored.map((entry) => [entry.source ?? '', entry]));
    const find = ({ uuid, source }: Row | Outsider): Known | undefined =>
      uuid ? byUuid.get(String(uuid)) : source ? bySource.get(String(source)) : undefined;

    for (const entry of parcel.tables.entries ?? []) {
      const known = find(entry);
      if (known && !asCopies) this.known.set(entry.id as number, known);
      // A copy is an entry of its own, which no later import takes for the original.
      else if (known)
        Object.assign(entry, { source: null, uuid: isOurs(entry) ? randomUUID() : undefined });
    }
    for (const shape of shapes.values())
      if (shape.numbered) this.#number(shape, parcel.tables[shape.name] ?? []);
    for (const [id, outsider] of parcel.outside) {
      const found = outsider.id ?? find(outsider)?.id;
      if (found && !this.newId('entries', id)) this.#tables.get('entries')?.set(id, found);
    }
  }

  newId(table: string, id: number): number | undefined {
    return this.#tables.get(table)?.get(id);
  }

  #last(table: string): number {
    return this.#store.value<number>('SELECT seq FROM sqlite_sequence WHERE name = ?', table) ?? 0;
  }

  /** The stored rows that the rows of a parcel stand for: those of the same owner, in order. */
  #counterparts(shape: Shape): (row: Row) => number | undefined {
    if (shape.name === 'entries') return (row) => this.known.get(row.id as number)?.id;
    if (shape.name === 'templates')
      return ({ name, kind }) =>
        this.#store.value('SELECT id FROM templates WHERE name = ? AND kind = ?', name, kind);
    const left = new Map<number, Row[]>();
    return (row) => {
      const owner = this.known.get(ownerOf(shape, row) ?? 0)?.id;
      if (!owner) return undefined;
      if (!left.has(owner))
        left.set(owner, selectRows(this.#store, shape, `${shape.owner} = ?`, owner).reverse());
      return left.get(owner)?.pop()?.id as number | undefined;
    };
  }

  #number(shape: Shape, rows: Row[]): void {
    const ids = new Map<number, number>();
    this.#tables.set(shape.name, ids);
    let last = this.#last(shape.name);
    const keeps = this.kept && last === 0;
    const counterpart = this.#counterparts(shape);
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
