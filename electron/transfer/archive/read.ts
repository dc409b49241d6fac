import { remove, sumBy } from 'es-toolkit';
import { z } from 'zod';
import { body, entryName } from '#shared/model/entry.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { id as rowId } from '#electron/core/file/table.ts';
import { MIGRATIONS } from '#electron/core/file/schema.ts';
import { emptyBatch, type ImportBatch, rowOf } from '../batch/batch.ts';
import { present } from '../batch/present.ts';
import { shapesOf } from '../batch/shapes.ts';
import { naming, type Reading, type ImportTask } from '../reading.ts';
import { parseJson } from '../source/source.ts';
import { addGivenRows } from './rows.ts';

export const formatVersion = z
  .int()
  .max(MIGRATIONS.length, 'It was exported by a newer Arbiter; update Arbiter to import it.');

export const outsider = z.object({ uuid: z.string(), name: entryName });

/** In staging. */
const place = z.int();

const archive = z.object({
  version: formatVersion,
  whole: z.boolean().default(false),
  tables: z.record(z.string(), z.array(place)),
  present: present.optional(),
  outside: z.record(z.string(), z.unknown()).default({}),
  versions: z.array(place).default([]),
  pictures: z
    .record(z.string(), z.object({ place, digest: z.string() }, 'Not base64.'))
    .default({}),
});

const version = z.object({ entry_id: rowId, at: z.int(), text: body });

/** An entry does without a picture or a file that did not come along. */
function dropMissingContent({ report }: ImportTask, batch: ImportBatch): void {
  const { entries = [], files = [] } = batch.tables;
  for (const entry of entries) {
    if (!entry.picture || batch.pictures.has(String(entry.picture))) continue;
    report.list('The source lacks the pictures of', String(entry.name));
    entry.picture = null;
  }
  const lacking = remove(files, (head) => !batch.pictures.has(String(rowOf(batch, head).hash)));
  const owners = new Set(lacking.map(({ entry_id }) => entry_id));
  for (const { id, name } of entries)
    if (owners.has(id)) report.list('The source lacks the content of', String(name));
}

/** `skeleton` is what `archiveSkeleton` gave for the path. */
export function addArchive(
  task: ImportTask,
  path: string,
  skeleton: unknown,
  batch: ImportBatch,
): void {
  const { store, source, staging, progress } = task;
  source.claim(path);
  naming(path, () => {
    const { tables, versions, present: then, ...given } = parseOrRefuse(archive, skeleton);
    batch.whole = given.whole;
    const total = sumBy([...Object.values(tables), versions], ({ length }) => length);
    let done = 0;
    const parsed = (at: number): unknown => {
      progress('Checking rows', done++, total);
      return parseJson('It', staging.getAsIs<string>(at));
    };
    addGivenRows(task, batch, shapesOf(store), tables, parsed);
    batch.versions = versions.map((at, index) =>
      naming(`Earlier text ${index + 1}`, () => staging.put(parseOrRefuse(version, parsed(at)))),
    );
    if (then) batch.presents = new Map(batch.tables.entries?.map(({ id }) => [Number(id), then]));
    for (const [id, entry] of Object.entries(given.outside))
      batch.outside.set(
        Number(id),
        naming(`Entry ${id} of "outside"`, () => parseOrRefuse(outsider, entry)),
      );
    for (const [key, picture] of Object.entries(given.pictures)) {
      if (picture.digest !== key) throw new Refusal(`The picture or file ${key} is damaged.`);
      batch.pictures.set(key, staging.readerOf(picture.place));
    }
    dropMissingContent(task, batch);
  });
}

export function readArchive(task: ImportTask, path: string, skeleton: unknown): Reading {
  const batch = emptyBatch(task.staging);
  addArchive(task, path, skeleton, batch);
  return { format: batch.whole ? 'Arbiter campaign' : 'Arbiter pack', batch };
}
