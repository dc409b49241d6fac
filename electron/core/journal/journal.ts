import { once } from 'es-toolkit';
import type { Store } from '../file/store.ts';
import { type JournalledTable, journalledTables } from './tables.ts';
import { stepsTable, changesTable } from '../tables.ts';

const UNDO_DEPTH = 1000;
/** A step is forgotten once the steps after it hold this much, so the latest one always stays. */
export const UNDO_BYTES = 64 * 2 ** 20;
/** A pause this long ends a run of typing. */
const RUN_GAP_MS = 10_000;

/** A column of one row, under the key by which the journal knows that row. */
export interface Pointer {
  table: string;
  key: string;
  column: string;
}

export interface Change {
  table: string;
  key: string;
  /** The row as JSON; null when there is no such row. */
  image: string | null;
}

/**
 * Triggers put the before-image of every row that a write touches into the temporary table
 * `touched`, and the journal files them as a step. Undo writes the images back, which makes the
 * triggers collect the very images that redo needs, so the two are one operation: a swap.
 */
export class Journal {
  readonly #store: Store;
  readonly #tables = once((): Map<string, JournalledTable> => journalledTables(this.#store));
  #isStarted = false;

  constructor(store: Store) {
    this.#store = store;
    store.database.exec(`
      CREATE TEMP TABLE touched (
        table_name TEXT, key TEXT, entry_id INTEGER, new_entry_id INTEGER,
        changed INTEGER, image TEXT,
        PRIMARY KEY (table_name, key)
      )`);
  }

  /**
   * Makes the triggers, which reading does without. Call it before a write's transaction, whose
   * rollback would drop them.
   */
  start(): void {
    if (this.#isStarted) return;
    const { database } = this.#store;
    const triggers = [...this.#tables().values()].map((table) => table.triggers);
    database.transaction(() => database.exec(triggers.join('')))();
    this.#isStarted = true;
  }

  table(name: string): JournalledTable {
    const table = this.#tables().get(name);
    if (!table) throw new Error(`The journal names an unknown table, ${name}.`);
    return table;
  }

  changesOf(stepId: number): Change[] {
    return this.#store.rows(
      'SELECT table_name AS "table", key, image FROM changes WHERE step_id = ?',
      stepId,
    );
  }

  currentImage(table: string, key: string): string | null {
    return (
      this.#store.value<string>(`SELECT ${this.table(table).currentImage('@key')}`, { key }) ?? null
    );
  }

  write({ table, key, image }: Change): void {
    if (image === null) this.#store.run(this.table(table).remove, { key });
    else this.#store.run(this.table(table).restore, { image });
  }

  /** Forgets the rows that ended up as they began. True if the write changed anything. */
  settle(): boolean {
    if (!this.#isStarted) throw new Error('The journal was not started before the write.');
    this.#dropUnchanged('touched', 'TRUE');
    return this.#store.value('SELECT 1 FROM touched LIMIT 1') !== undefined;
  }

  /** The step that a write of this run would carry on, if any. */
  openStep(run: string | undefined, at: number): number | undefined {
    return this.#store.value(
      'SELECT id FROM steps WHERE id = (SELECT max(id) FROM steps) AND run = ? AND at > ?',
      run ?? null,
      at - RUN_GAP_MS,
    );
  }

  fileStep(label: string, run: string | undefined, at: number): void {
    const store = this.#store;
    const open = this.openStep(run, at);
    if (open) return this.#extend(open, label, at);
    store.run('DELETE FROM steps WHERE undone');
    const entryId = store.value<number>(
      'SELECT min(entry_id) FROM touched HAVING min(entry_id) = max(entry_id)',
    );
    this.#moveTouched(store.insert(stepsTable, { label, at, run: run ?? null, entry_id: entryId }));
    this.#forgetOldest();
  }

  fileSwap(stepId: number): void {
    this.#store.delete(changesTable, { step_id: stepId });
    this.#moveTouched(stepId);
    // Typing after an undo is a new step, whichever step is now the last.
    this.#store.run('UPDATE steps SET run = NULL WHERE run IS NOT NULL');
    this.#store.run('UPDATE steps SET undone = NOT undone WHERE id = ?', stepId);
  }

  #extend(stepId: number, label: string, at: number): void {
    this.#moveTouched(stepId);
    this.#dropUnchanged('changes', 'step_id = ?', stepId);
    if (this.#store.count('changes WHERE step_id = ?', stepId) > 0) {
      this.#store.update(stepsTable, stepId, { label, at });
    } else {
      this.#store.delete(stepsTable, stepId);
    }
  }

  #forgetOldest(): void {
    const store = this.#store;
    store.run(
      `DELETE FROM steps WHERE id <= (SELECT id FROM steps ORDER BY id DESC LIMIT 1 OFFSET ${UNDO_DEPTH})`,
    );
    if (store.value(`SELECT total(bytes) <= ${UNDO_BYTES} FROM steps`)) return;
    store.run(`
      DELETE FROM steps WHERE id IN (
        SELECT id FROM (SELECT id, sum(bytes) OVER (ORDER BY id DESC) - bytes AS later FROM steps)
        WHERE later > ${UNDO_BYTES}
      )`);
  }

  #moveTouched(stepId: number): void {
    this.#store.run(
      'INSERT INTO changes SELECT ?, table_name, key, image FROM touched WHERE TRUE ON CONFLICT DO NOTHING',
      stepId,
    );
    this.#store.run('DELETE FROM touched');
    this.#store.run(
      `UPDATE steps SET bytes = (
         SELECT ifnull(sum(octet_length(table_name) + octet_length(key) + ifnull(octet_length(image), 0)), 0)
         FROM changes WHERE step_id = steps.id
       ) WHERE id = ?`,
      stepId,
    );
  }

  #dropUnchanged(from: string, where: string, ...parameters: unknown[]): void {
    const names = this.#store.values<string>(
      `SELECT DISTINCT table_name FROM ${from} WHERE ${where}`,
      ...parameters,
    );
    for (const name of names) {
      const [table, key] = [this.table(name), `${from}.key`];
      this.#store.run(
        `DELETE FROM ${from} WHERE ${where} AND table_name = ?
         AND iif(image IS NULL, ${table.isAbsent(key)}, image = ${table.currentImage(key)})`,
        ...parameters,
        name,
      );
    }
  }
}
