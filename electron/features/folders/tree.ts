import { partition } from 'es-toolkit';
import type { Items, TreeBy, TreeRow, TreeView } from '#shared/features/folders/commands.ts';
import { fold } from '#shared/text/fold.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import { type Grouping, GROUPINGS, type Heading } from './groupings.ts';

/** Lines that follow one another: one heading, or entries with no open line between them. */
interface Run extends Pick<TreeRow, 'parentId' | 'level' | 'position' | 'siblings'> {
  start: number;
  length: number;
  heading?: Heading;
  /** How many entries under the same parent come before these. */
  skipped: number;
}

type EntryLine = Pick<TreeRow, 'id' | 'kind' | 'name' | 'visibility' | 'picture'>;

/** The lines of a tree while some are open. It counts entries, and reads only those asked for. */
export class Tree {
  total = 0;
  readonly #store: Store;
  readonly #by: TreeBy;
  readonly #grouping: Grouping;
  readonly #under: string;
  readonly #open: Set<number>;
  /** The open entries, by what they stand in. Only the tree by place has any. */
  readonly #openEntries: Map<number, { entry_id: number }[]>;
  readonly #runs: Run[] = [];

  constructor(store: Store, { by, open }: TreeView) {
    this.#store = store;
    this.#by = by;
    this.#grouping = GROUPINGS[by];
    this.#under = `index_tree_order WHERE ${this.#grouping.column} = +?`;
    this.#open = new Set(open);
    this.#openEntries = Map.groupBy(
      store.rows<{ entry_id: number; place_id: number }>(
        `SELECT entry_id, place_id FROM index_tree_order WHERE entry_id IN ${LISTED} ORDER BY ${this.#grouping.order}`,
        JSON.stringify(by === 'place' ? open : []),
      ),
      (row) => row.place_id,
    );
    this.#addContents(null, 1);
  }

  #entriesUnder(parentId: number | null): number {
    return this.#store.count(this.#under, this.#grouping.valueUnder(parentId));
  }

  #entriesBefore(id: number, parent: number | string): number {
    const { order } = this.#grouping;
    const own = `SELECT ${order} FROM index_tree_order WHERE entry_id = ?`;
    return this.#store.count(`${this.#under} AND (${order}) < (${own})`, parent, id);
  }

  #addContents(parentId: number | null, level: number): void {
    const headings = this.#grouping.headings(this.#store, parentId);
    const entries = this.#entriesUnder(parentId);
    const place = { parentId, level, siblings: headings.length + entries };
    for (const [index, heading] of headings.entries()) {
      const start = this.total++;
      this.#runs.push({ ...place, position: index + 1, start, length: 1, skipped: 0, heading });
      if (this.#open.has(heading.id)) this.#addContents(heading.id, level + 1);
    }

    let skipped = 0;
    const addUpTo = (end: number): void => {
      const [position, length] = [headings.length + skipped + 1, end - skipped];
      this.#runs.push({ ...place, position, start: this.total, length, skipped });
      this.total += length;
      skipped = end;
    };
    const parent = this.#grouping.valueUnder(parentId);
    for (const { entry_id: id } of this.#openEntries.get(Number(parent)) ?? []) {
      addUpTo(this.#entriesBefore(id, parent) + 1);
      this.#addContents(id, level + 1);
    }
    addUpTo(entries);
  }

  /** The SQL that joins some of a run's entries, in order, and its parameters. */
  #slice({ parentId, skipped }: Run, from: number, to: number): [string, ...(number | string)[]] {
    const { order } = this.#grouping;
    return [
      `(SELECT ${order} FROM ${this.#under} ORDER BY ${order} LIMIT +? OFFSET +?)
       CROSS JOIN entries ON id = entry_id`,
      this.#grouping.valueUnder(parentId),
      to - from,
      skipped + from,
    ];
  }

  #lines(offset: number, limit: number): TreeRow[] {
    return this.#runs.flatMap((run): TreeRow[] => {
      const { start, length, heading, skipped: _, ...place } = run;
      const [from, to] = [Math.max(0, offset - start), Math.min(length, offset + limit - start)];
      if (from >= to) return [];
      if (heading) return [{ ...place, ...heading, kind: 'folder' }];
      const [slice, ...parameters] = this.#slice(run, from, to);
      return this.#store
        .rows<EntryLine>(
          `SELECT id, kind, name, visibility, picture FROM ${slice} ORDER BY ${this.#grouping.order}`,
          ...parameters,
        )
        .map((entry, index) => ({ ...place, ...entry, position: place.position + from + index }));
    });
  }

  rows(offset: number, limit: number): TreeRow[] {
    return this.#lines(offset, limit).map((row) => {
      if (row.kind !== 'folder' && this.#by !== 'place') return row;
      const headings = this.#grouping.headings(this.#store, row.id);
      return { ...row, holds: headings.length + this.#entriesUnder(row.id) };
    });
  }

  range(from: number, to: number): Items {
    const rows = this.#lines(Math.min(from, to), Math.abs(to - from) + 1);
    const [headings, entries] = partition(rows, ({ kind }) => kind === 'folder');
    const folders = this.#by === 'folder' ? headings : [];
    return { ids: entries.map(({ id }) => id), folderIds: folders.map(({ id }) => id) };
  }

  lineOfHeading(id: number): number | null {
    return this.#runs.find(({ heading }) => heading?.id === id)?.start ?? null;
  }

  lineOfEntry(id: number): number | null {
    const parent = this.#store.value<number | string>(
      `SELECT ${this.#grouping.column} FROM index_tree_order WHERE entry_id = ?`,
      id,
    );
    if (parent === undefined) return null;
    const before = this.#entriesBefore(id, parent);
    const run = this.#runs.find(
      ({ heading, parentId, skipped, length }) =>
        !heading && this.#grouping.valueUnder(parentId) === parent && before < skipped + length,
    );
    return run ? run.start + before - run.skipped : null;
  }

  #firstStarting(run: Run, from: number, typed: string): number | null {
    if (run.start + run.length <= from) return null;
    if (run.heading) return fold(run.heading.name).startsWith(typed) ? run.start : null;
    const [slice, ...parameters] = this.#slice(run, Math.max(0, from - run.start), run.length);
    const id = this.#store.value<number>(
      `SELECT id FROM ${slice} WHERE instr(fold(name), ?) = 1 LIMIT 1`,
      ...parameters,
      typed,
    );
    return id === undefined ? null : this.lineOfEntry(id);
  }

  seek(from: number, text: string): number | null {
    const typed = fold(text);
    for (const run of this.#runs) {
      const line = this.#firstStarting(run, from, typed);
      if (line !== null) return line;
    }
    return from > 0 ? this.seek(0, text) : null;
  }
}
