import type { CampaignCommand, Input, Output } from '#shared/contract/index.ts';
import type { Progress, Request } from '#shared/contract/messages.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { toInstant } from '#shared/rules/calendar/date.ts';
import { commandTable, type CommandTable } from './commands.ts';
import type { Feature } from './feature.ts';
import { findLoop } from './entries/loops.ts';
import { write } from './file/connect.ts';
import { onFile } from './file/failures.ts';
import { createFile, openFile } from './file/open.ts';
import type { Store } from './file/store.ts';
import {
  AsideAnswer,
  type AsideName,
  type Context,
  type JobName,
  type Written,
} from './handler.ts';
import { refreshIndexes, rebuildIndexes } from './indexes/refresh.ts';
import { Journal } from './journal/journal.ts';
import { tablesRead, tablesWritten } from './journal/tablesUsed.ts';
import { unresolveWhileRenaming } from './indexes/resolveLinks.ts';
import { Reader } from './reader/reader.ts';
import { allSystems } from '#shared/rules/loadedSystems.ts';
import { addNewColumns, addNewSheetFields, fileResolvedLinks } from './history/migration.ts';
import { Tables } from './file/table.ts';
import * as coreTables from './tables.ts';
import { campaignTable, stepsTable } from './tables.ts';
import { adoptOwnSystems } from './settings/ownSystems.ts';

export interface CampaignOptions {
  wallClock?: () => number;
  /** Called for each item of a job. It stops the job, and rolls it back, by throwing. */
  onProgress?: (progress: Progress) => void;
  /** Gets the tables that a write has changed, unless it may be any. */
  onChange?: (tables?: string[]) => void;
}

type Answer<Name extends CampaignCommand> = Name extends JobName | AsideName
  ? Promise<Output<Name>>
  : Output<Name>;

interface Recorded {
  value: unknown;
  tables?: string[];
}

const FIRST_DAY = toInstant({ year: 1000, month: 1, day: 1 });

/** One open campaign file. Every host reads and writes it through `dispatch`. */
export class Campaign {
  readonly file: string;
  readonly #context: Context;
  readonly #table: CommandTable;
  readonly #onChange?: CampaignOptions['onChange'];
  #dataVersion?: number;

  static open(file: string, features: Feature[], options: CampaignOptions = {}): Campaign {
    return openFile(
      file,
      (store) => new Campaign(file, store, features, options),
      (store) => Campaign.finishMigration(file, store, features),
    );
  }

  /** Brings the history and the indexes of a file that is being migrated up to its new schema. */
  static finishMigration(file: string, store: Store, features: Feature[]): void {
    const context = new Campaign(file, store, features, {}).#context;
    context.journal.start();
    adoptOwnSystems(store);
    addNewColumns(context);
    addNewSheetFields(context);
    rebuildIndexes(context);
    fileResolvedLinks(context);
  }

  /** What `fill` adds is the campaign's starting point, which undo does not go behind. */
  static create(
    file: string,
    features: Feature[],
    name: string,
    fill?: (campaign: Campaign) => void,
  ): void {
    createFile(file, (store) => {
      store.insert(campaignTable, { id: 1, name, now: FIRST_DAY });
      fill?.(new Campaign(file, store, features, {}));
      store.delete(stepsTable, {});
      for (const { history } of features) history?.clear(store);
    });
  }

  private constructor(
    file: string,
    store: Store,
    features: Feature[],
    { wallClock = Date.now, onProgress, onChange }: CampaignOptions,
  ) {
    this.file = file;
    const declared = [coreTables, ...features.map(({ tables = {} }) => tables)];
    store.tables = new Tables(declared.flatMap((tables) => Object.values(tables)));
    this.#table = commandTable(features);
    this.#onChange = onChange;
    this.#context = {
      store,
      journal: new Journal(store),
      reader: new Reader(store, 'gameMaster', wallClock),
      features,
      wallClock,
      progress: (label, done, total) => onProgress?.({ label, done, total }),
      each(label, items, work, total = Array.isArray(items) ? items.length : 0) {
        let done = 0;
        for (const item of items) {
          onProgress?.({ label, done, total });
          work(item, done++);
        }
      },
    };
    this.changedElsewhere();
  }

  /** For work on the file as a whole. The user's data changes only through commands. */
  get store(): Store {
    return this.#context.store;
  }

  call<Name extends CampaignCommand>(
    command: Name,
    input: Input<Name>,
    run?: string,
  ): Answer<Name> {
    return this.dispatch({ command, input, run }) as Answer<Name>;
  }

  isWrite(command: string): boolean {
    return this.#table.commands[command]?.writes ?? false;
  }

  /** What the answer to this command, just given, was read from. Only a plain read can tell. */
  tablesRead(command: string): string[] | undefined {
    const isPlain = typeof this.#table.handlers[command] === 'function' && !this.isWrite(command);
    return isPlain ? tablesRead(this.store) : undefined;
  }

  /** A job answers with a promise, and the host must send nothing else until that settles. */
  dispatch({ command, input, run }: Request): unknown {
    const { commands, handlers } = this.#table;
    const [declared, handler] = [commands[command], handlers[command]];
    if (!Object.hasOwn(commands, command) || !declared || !handler)
      throw new Refusal(`There is no command named "${command}".`);
    this.store.used.clear();
    const parsed = parseOrRefuse(declared.input(), input);
    const context = command.startsWith('players.')
      ? { ...this.#context, reader: new Reader(this.store, 'players', this.#context.wallClock) }
      : this.#context;
    const transact = (handle: () => unknown): unknown =>
      this.#transact(declared.writes, handle, { command, input: parsed, run });
    if ('aside' in handler) {
      const finish = transact(() => handler.aside(context, parsed)) as () => Promise<unknown>;
      return AsideAnswer.resolve(finish());
    }
    // Only a read can be run again after it has missed a rule system.
    if (declared.writes) allSystems();
    if (typeof handler !== 'function') onFile(this.file, () => adoptOwnSystems(this.store));
    return typeof handler === 'function'
      ? transact(() => handler(context, parsed))
      : handler.prepare(context, parsed).then(transact);
  }

  #transact(writes: boolean, work: () => unknown, request: Request): unknown {
    const { database } = this.#context.store;
    const handle = (): unknown => {
      adoptOwnSystems(this.store);
      return work();
    };
    if (!writes) return onFile(this.file, database.transaction(handle));

    const record = (): Recorded => this.#record(handle() as Written<unknown>, request);
    const { value, tables } = onFile(this.file, () => {
      this.#context.journal.start();
      return write(this.store, record);
    });
    this.#onChange?.(tables);
    return value;
  }

  /** Whether another connection has committed since the last time this was asked. */
  changedElsewhere(): boolean {
    const last = this.#dataVersion;
    this.#dataVersion = this.#context.store.value('PRAGMA data_version');
    return this.#dataVersion !== last;
  }

  close(): void {
    this.#context.store.database.close();
  }

  #record(written: Written<unknown>, { command, input, run }: Request): Recorded {
    const { store, journal, features } = this.#context;
    const now = this.#context.wallClock();
    const changed = journal.settle();
    if (changed) {
      // The write may have changed a system, or have undone such a change.
      adoptOwnSystems(store);
      const loop = findLoop(this.#context);
      if (loop) throw new Refusal(loop.message);
      if ('label' in written)
        for (const { afterWrite } of features) afterWrite?.(store, { command, input, ...written });
      const openStep = journal.openStep(run, now);
      if (openStep) unresolveWhileRenaming(this.#context, openStep);
      // Undo and redo must leave each row exactly as the journal has it.
      refreshIndexes(this.#context, { resolve: !('swapped' in written), openStep });
      for (const { history } of features) history?.record(store, now, openStep !== undefined);
    }
    // The last chance to cancel.
    this.#context.progress('Saving', 0, 1);
    const tables = tablesWritten(store);
    if ('swapped' in written) journal.fileSwap(written.swapped);
    else if (changed) journal.fileStep(written.label, run, now);
    return { value: written.value, tables };
  }
}
