import { hash } from 'node:crypto';
import { remove } from 'es-toolkit';
import { z } from 'zod';
import { body, entryName } from '#shared/model/entry.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { id as rowId } from '#electron/core/file/table.ts';
import { MIGRATIONS } from '#electron/core/file/schema.ts';
import { emptyBatch, type ImportBatch } from '../batch/batch.ts';
import { present } from '../batch/present.ts';
import { shapesOf } from '../batch/shapes.ts';
import { naming, type Reading, type ImportTask } from '../reading.ts';
import { addGivenRows, givenTables } from './rows.ts';

export const formatVersion = z
  .int()
  .max(MIGRATIONS.length, 'It was exported by a newer Arbiter; update Arbiter to import it.');

export const outsider = z.object({ uuid: z.string(), name: entryName });

const archive = z.object({
  version: formatVersion,
  whole: z.boolean().default(false),
  tables: givenTables,
  present: present.optional(),
  outside: z.record(z.string(), outsider).default({}),
  versions: z.array(z.object({ entry_id: rowId, at: z.int(), text: body })).default([]),
  pictures: z.record(z.string(), z.string()).default({}),
});

export function addArchive(task: ImportTask, path: string, batch: ImportBatch): void {
  const { store, source, report } = task;
  source.claim(path);
  naming(path, () => {
    const {
      whole,
      tables,
      outside,
      versions,
      pictures,
      present: then,
    } = parseOrRefuse(archive, source.json(path));
    Object.assign(batch, { whole, versions });
    addGivenRows(task, batch, shapesOf(store), tables);
    if (then) batch.presents = new Map(batch.tables.entries?.map(({ id }) => [Number(id), then]));
    for (const [id, entry] of Object.entries(outside)) batch.outside.set(Number(id), entry);
    for (const [key, base64] of Object.entries(pictures)) {
      const bytes = Buffer.from(base64, 'base64');
      if (hash('sha256', bytes) !== key)
        throw new Refusal(`The picture or file ${key} is damaged.`);
      batch.pictures.set(key, () => bytes);
    }
    for (const entry of batch.tables.entries ?? []) {
      if (!entry.picture || batch.pictures.has(String(entry.picture))) continue;
      report.list('The source lacks the pictures of', String(entry.name));
      entry.picture = null;
    }
    for (const file of remove(
      batch.tables.files ?? [],
      (row) => !batch.pictures.has(String(row.hash)),
    )) {
      const entry = batch.tables.entries?.find(({ id }) => id === file.entry_id);
      report.list('The source lacks the content of', String(entry?.name));
    }
  });
}

export function readArchive(task: ImportTask): Reading {
  const batch = emptyBatch();
  addArchive(task, task.source.paths[0] ?? '', batch);
  return { format: batch.whole ? 'Arbiter campaign' : 'Arbiter pack', batch };
}
