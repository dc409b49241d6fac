import { attempt } from 'es-toolkit';
import { pragma } from '#electron/core/file/connect.ts';
import { deletePictures, unusedPictures } from '#electron/core/file/pictures.ts';
import type { Store } from '#electron/core/file/store.ts';
import { backUpInBackground } from './background.ts';
import { backUp, planBackup } from '#electron/core/file/backups/take.ts';
import type { Occasion } from '#shared/model/backup.ts';

/** Long enough for the first screen to have all that it asks for. */
export const FIRST_BACKUP_MS = 5000;
export const BACKUP_EVERY_MS = 600_000;
/** With more to write, a last backup would hold up closing for over half a second. The next opening makes it. */
const MAX_CLOSING_BYTES = 64 * 2 ** 20;

/** Decides when an open campaign is backed up. The first backup is also its full check for damage. */
export class BackupSchedule {
  readonly #store: () => Store;
  readonly #onFailure: (failure: unknown) => void;
  #due = performance.now() + FIRST_BACKUP_MS;
  #changes = 0;
  /** How many changes the last backup holds. Undefined until there has been one. */
  #backedUp?: number;
  #underWay?: Promise<void>;
  #stopping?: AbortController;

  /** `store` gives the present connection, which changes when the file does. */
  constructor(store: () => Store, onFailure: (failure: unknown) => void) {
    this.#store = store;
    this.#onFailure = onFailure;
  }

  get underWay(): Promise<void> | undefined {
    return this.#underWay;
  }

  noteChange(): void {
    this.#changes += 1;
  }

  /** Starts a backup if one is due. */
  tend(): void {
    if (performance.now() < this.#due || this.#backedUp === this.#changes) return;
    this.start(this.#backedUp === undefined ? 'opening' : 'working');
  }

  /** While a backup is under way, only one that the user asks for is queued behind it. */
  start(occasion: Occasion): void {
    if (this.#underWay && occasion !== 'request') return;
    const mine = Promise.resolve(this.#underWay)
      .then(() => this.#run(occasion))
      .finally(() => {
        if (this.#underWay === mine) this.#underWay = undefined;
      });
    this.#underWay = mine;
  }

  /**
   * Ends a backup that is under way, and the next look starts it over. Its connection must not outlive
   * ours: after the file has been replaced, it would take the new file's journal for its own.
   */
  stop(): void {
    this.#stopping?.abort();
  }

  backUpNow(occasion: Occasion): void {
    backUp(this.#store(), occasion);
    this.#backedUp = this.#changes;
  }

  /** Backs up on closing. Failing here is no reason to keep the campaign open, and the next opening will say why. */
  leave(): void {
    const store = this.#store();
    if (this.#changes === (this.#backedUp ?? 0)) return;
    attempt(() => {
      if (planBackup(store).bytes > MAX_CLOSING_BYTES) return;
      this.backUpNow('closing');
      store.database.transaction(() => deletePictures(store, unusedPictures(store))).immediate();
    });
  }

  async #run(occasion: Occasion): Promise<void> {
    const [store, changes] = [this.#store(), this.#changes];
    const { signal } = (this.#stopping = new AbortController());
    try {
      const version = pragma(store, 'data_version');
      const unused = await backUpInBackground(store.database.name, occasion, signal);
      this.#backedUp = changes;
      // Only before the first edit: a picture that was just pasted is not in any text yet.
      const sweep = (): void => {
        if (pragma(store, 'data_version') === version) deletePictures(store, unused);
      };
      if (unused.length > 0 && this.#changes === 0)
        attempt(() => store.database.transaction(sweep).immediate());
    } catch (failure) {
      // A connection that was closed meanwhile is no failure, and the next one starts over.
      if (signal.aborted || !store.database.open) return;
      this.#onFailure(failure);
    }
    this.#due = performance.now() + BACKUP_EVERY_MS;
  }
}
