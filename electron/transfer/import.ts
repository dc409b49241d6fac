import { compact, omit, pick } from 'es-toolkit';
import type { Parsed } from '#shared/contract/index.ts';
import type { ImportPreview } from '#shared/features/transfer/commands.ts';
import type { ImportReport } from '#shared/features/transfer/report.ts';
import { Refusal } from '#shared/refusal.ts';
import { allSystems } from '#shared/rules/loadedSystems.ts';
import { backUp } from '#electron/core/file/backups/take.ts';
import { findLoop } from '#electron/core/entries/loops.ts';
import type { Context, Written } from '#electron/core/handler.ts';
import { typedPath } from '#electron/core/file/disk.ts';
import type { ImportBatch } from './batch/batch.ts';
import { loadBatches, storeFiles } from './batch/load.ts';
import type { ImportTask, Reading } from './reading.ts';
import { firstOf, Report } from './report.ts';
import { type Origin, remember } from './batch/origin.ts';
import { readerFor } from './recognise.ts';
import { Staging } from './staging.ts';
import { openSource } from './source/source.ts';

type Choice = Parsed<'transfer.import'>;

interface Prepared extends Omit<Reading, 'batch' | 'beside'> {
  name: string;
  encoding: string;
  hasSettings: boolean;
  staging: Staging;
  /** Runs once, and lets go of what was read, so that the indexes have that memory. */
  load(withFiles: boolean): Pick<ImportPreview, 'report' | 'known' | 'namesakes'>;
}

function loader(given: ImportTask, batches: ImportBatch[], origin?: Origin): Prepared['load'] {
  const task = omit(given, ['source']);
  const source = pick(given.source, ['location', 'encoding']);
  return (withFiles) => {
    try {
      if (withFiles) for (const batch of batches) storeFiles(task, batch);
      const { known, namesakes, ...counts } = loadBatches(task, batches.splice(0));
      const brought = counts.updated > 0 || Object.keys(counts.created).length > 0;
      if (origin) remember(task.store, source, origin, brought);
      return { report: { ...counts, warnings: task.report.warnings() }, known, namesakes };
    } finally {
      task.staging.close();
    }
  };
}

async function prepare(context: Context, choice: Choice): Promise<Prepared> {
  const report = new Report();
  const source = await openSource(
    context.store,
    typedPath(choice.source),
    choice.encoding,
    report,
    context.progress,
  );
  const task = { ...context, ...choice, source, staging: new Staging(), report };
  // Outside a transaction, each query of a reader would lock the file anew.
  context.store.run('BEGIN');
  try {
    const read = await readerFor(task);
    const { batch, beside, ...reading } = await read(task);
    for (const path of source.unused()) report.first.list('Files that were not imported', path);
    return {
      ...reading,
      name: source.name,
      encoding: source.encoding,
      hasSettings: batch.whole === true,
      staging: task.staging,
      load: loader(task, compact([batch, beside]), reading.origin),
    };
  } catch (error) {
    task.staging.close();
    throw error;
  } finally {
    if (context.store.database.inTransaction) context.store.run('ROLLBACK');
  }
}

/** Runs the import itself and takes it back, so that a preview cannot differ from what follows. */
export async function preview(context: Context, choice: Choice): Promise<() => ImportPreview> {
  // A miss halfway would have the whole source read again.
  allSystems();
  const {
    format,
    encoding,
    mapping,
    origin,
    hasSettings,
    problems = [],
    load,
  } = await prepare(context, choice);
  const { store, journal } = context;
  journal.start();
  return () => {
    store.run('SAVEPOINT preview');
    // Nothing asks for a file's content before the commit.
    const loaded = load(false);
    const changes = journal.settle();
    const loop = findLoop(context);
    if (loop) throw new Refusal(loop.message);
    store.run('ROLLBACK TO preview');
    const about = {
      format,
      encoding,
      mapping,
      earlier: origin?.earlier,
      hasSettings,
    };
    return { ...about, problems: firstOf(problems), changes, ...loaded };
  };
}

export async function importAll(
  context: Context,
  choice: Choice,
): Promise<() => Written<ImportReport>> {
  const {
    name,
    problems: [problem, ...others] = [],
    load,
    staging,
  } = await prepare(context, choice);
  try {
    if (problem)
      throw new Refusal(others.length > 0 ? `${problem} The file has more problems.` : problem);
    backUp(context.store, 'import', { at: context.wallClock(), progress: context.progress });
  } catch (error) {
    staging.close();
    throw error;
  }
  return () => ({ value: load(true).report, label: `Import ${name}` });
}
