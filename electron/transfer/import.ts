import { compact } from 'es-toolkit';
import type { Parsed } from '#shared/contract/index.ts';
import type { ImportPreview, ImportReport } from '#shared/features/transfer/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import { backUp } from '#electron/core/file/backups/take.ts';
import { findLoop } from '#electron/core/entries/loops.ts';
import type { Context, Written } from '#electron/core/handler.ts';
import { typedPath } from '#electron/core/file/disk.ts';
import { loadBatches } from './batch/load.ts';
import type { Reading } from './reading.ts';
import { firstOf, Report } from './report.ts';
import { remember } from './batch/origin.ts';
import { readerFor } from './recognise.ts';
import { openSource } from './source/source.ts';

type Choice = Parsed<'transfer.import'>;

interface Prepared extends Reading {
  name: string;
  encoding: string;
  load(): Pick<ImportPreview, 'report' | 'known' | 'namesakes'>;
}

async function prepare(context: Context, choice: Choice): Promise<Prepared> {
  const report = new Report();
  const source = await openSource(context.store, typedPath(choice.source), choice.encoding, report);
  const read = await readerFor(source);
  const task = { ...context, ...choice, source, report };
  const reading = await read(task);
  for (const path of source.unused()) report.first.list('Files that were not imported', path);
  return {
    ...reading,
    name: source.name,
    encoding: source.encoding,
    load() {
      const { known, namesakes, ...counts } = loadBatches(
        task,
        compact([reading.batch, reading.beside]),
      );
      const brought = counts.updated > 0 || Object.keys(counts.created).length > 0;
      if (reading.origin) remember(task, reading.origin, brought);
      return { report: { ...counts, warnings: report.warnings() }, known, namesakes };
    },
  };
}

/** Runs the import itself and takes it back, so that a preview cannot differ from what follows. */
export async function preview(context: Context, choice: Choice): Promise<() => ImportPreview> {
  const {
    format,
    encoding,
    mapping,
    origin,
    batch,
    problems = [],
    load,
  } = await prepare(context, choice);
  const { store, journal } = context;
  return () => {
    store.run('SAVEPOINT preview');
    const loaded = load();
    const changes = journal.settle();
    const loop = findLoop(context);
    if (loop) throw new Refusal(loop.message);
    store.run('ROLLBACK TO preview');
    const about = {
      format,
      encoding,
      mapping,
      earlier: origin?.earlier,
      hasSettings: batch.whole === true,
    };
    return { ...about, problems: firstOf(problems), changes, ...loaded };
  };
}

export async function importAll(
  context: Context,
  choice: Choice,
): Promise<() => Written<ImportReport>> {
  const { name, problems: [problem, ...others] = [], load } = await prepare(context, choice);
  if (problem)
    throw new Refusal(others.length > 0 ? `${problem} The file has more problems.` : problem);
  backUp(context.store, 'import', { at: context.wallClock(), progress: context.progress });
  return () => ({ value: load().report, label: `Import ${name}` });
}
