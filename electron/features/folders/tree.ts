import { partition } from 'es-toolkit';
import type { Items, TreeRow } from '#shared/features/folders/commands.ts';
import { fold, sortedByName } from '#shared/text/fold.ts';
import type { Store } from '#electron/core/file/store.ts';
import { TOP } from './order.ts';

/** Lines that follow one another: one folder, or all the entries of a folder. */
interface Run extends Pick<TreeRow, 'parentId' | 'level' | 'position' | 'siblings'> {
  start: number;
  length: number;
  folder?: Pick<TreeRow, 'id' | 'name' | 'visibility'>;
}

const IN_FOLDER = 'index_folder_order WHERE folder_id = +?';

/** The lines of the tree while some folders are open. It counts entries, and reads only those asked for. */
export class Tree {
  total = 0;
  readonly #store: Store;
  readonly #open: Set<number>;
  readonly #runs: Run[] = [];

  constructor(store: Store, open: number[]) {
    this.#store = store;
    this.#open = new Set(open);
    this.#addContents(null, 1);
  }

  #addContents(parentId: number | null, level: number): void {
    const folders = this.#store.rows<Required<Run>['folder']>(
      'SELECT id, name, visibility FROM folders WHERE parent_id IS +?',
      parentId,
    );
    const entries = this.#store.count(IN_FOLDER, parentId ?? TOP);
    const siblings = folders.length + entries;
    const add = (position: number, length: number, folder?: Run['folder']): void => {
      this.#runs.push({ parentId, level, siblings, position, start: this.total, length, folder });
      this.total += length;
    };
    for (const [index, folder] of sortedByName(folders).entries()) {
      add(index + 1, 1, folder);
      if (this.#open.has(folder.id)) this.#addContents(folder.id, level + 1);
    }
    if (entries > 0) add(folders.length + 1, entries);
  }

  #entries(
    { parentId }: Run,
    offset: number,
    limit: number,
  ): Pick<TreeRow, 'id' | 'kind' | 'name' | 'visibility'>[] {
    return this.#store.rows(
      `SELECT id, kind, name, visibility
       FROM (SELECT key, entry_id FROM ${IN_FOLDER} ORDER BY key, entry_id LIMIT +? OFFSET +?)
       CROSS JOIN entries ON id = entry_id ORDER BY key, entry_id`,
      parentId ?? TOP,
      limit,
      offset,
    );
  }

  #holds(id: number): number {
    return this.#store.count('folders WHERE parent_id = +?', id) + this.#store.count(IN_FOLDER, id);
  }

  rows(offset: number, limit: number): TreeRow[] {
    return this.#runs.flatMap((run): TreeRow[] => {
      const { start, length, folder, ...place } = run;
      const [from, to] = [Math.max(0, offset - start), Math.min(length, offset + limit - start)];
      if (from >= to) return [];
      if (folder) return [{ ...place, ...folder, kind: 'folder', holds: this.#holds(folder.id) }];
      return this.#entries(run, from, to - from).map((entry, index) => ({
        ...place,
        ...entry,
        position: place.position + from + index,
      }));
    });
  }

  range(from: number, to: number): Items {
    const rows = this.rows(Math.min(from, to), Math.abs(to - from) + 1);
    const [folders, entries] = partition(rows, ({ kind }) => kind === 'folder');
    return { ids: entries.map(({ id }) => id), folderIds: folders.map(({ id }) => id) };
  }

  lineOfFolder(id: number): number | null {
    return this.#runs.find(({ folder }) => folder?.id === id)?.start ?? null;
  }

  lineOfEntry(id: number): number | null {
    const filed = this.#store.row<{ folder_id: number; key: string }>(
      'SELECT * FROM index_folder_order WHERE entry_id = ?',
      id,
    );
    const run = this.#runs.find(
      ({ folder, parentId }) => !folder && (parentId ?? TOP) === filed?.folder_id,
    );
    if (!filed || !run) return null;
    const before = `${IN_FOLDER} AND (key, entry_id) < (?, ?)`;
    return run.start + this.#store.count(before, filed.folder_id, filed.key, id);
  }

  #firstStarting(run: Run, from: number, typed: string): number | null {
    if (run.start + run.length <= from) return null;
    if (run.folder) return fold(run.folder.name).startsWith(typed) ? run.start : null;
    const id = this.#store.value<number>(
      `SELECT id
       FROM (SELECT entry_id FROM ${IN_FOLDER} ORDER BY key, entry_id LIMIT -1 OFFSET +?)
       CROSS JOIN entries ON id = entry_id WHERE instr(fold(name), ?) = 1 LIMIT 1`,
      run.parentId ?? TOP,
      Math.max(0, from - run.start),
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
