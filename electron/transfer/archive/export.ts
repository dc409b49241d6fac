import { hash } from 'node:crypto';
import { HASH } from '#electron/core/file/pictures.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import type { Write } from '../exporting/disk.ts';
import type { ExportJob } from '../exporting/job.ts';
import { neededBy, rowsToRead } from '../batch/collect.ts';
import type { Row } from '../batch/batch.ts';
import { type Present, presentOf } from '../batch/present.ts';
import { shapesOf } from '../batch/shapes.ts';
import { playersArchive } from './players.ts';
import { type Archive, writeArchive } from './write.ts';

function presentFor(store: Store, ids: number[]): Present {
  const born = store.rows<Row>(
    `SELECT id, details FROM entries WHERE id IN ${LISTED} AND details ->> 'bornAt' NOT NULL`,
    JSON.stringify(ids),
  );
  return presentOf(store, born);
}

function wholeCampaign(store: Store): Archive {
  const ids = store.values<number>('SELECT id FROM entries');
  return {
    whole: true,
    size: ids.length,
    present: presentFor(store, ids),
    tables: rowsToRead(store, shapesOf(store), 'all', true),
    versions: store.stream(
      'SELECT entry_id, at, text FROM versions WHERE entry_id IN (SELECT id FROM entries) ORDER BY id',
    ),
  };
}

function pack({ context, entries }: ExportJob): Archive {
  const { store } = context;
  const [shapes, ids] = [shapesOf(store), entries.map(({ id }) => id)];
  const { outside, tables } = neededBy(context, shapes, ids);
  const own_systems = store.stream<Row>(
    `SELECT * FROM own_systems WHERE id IN (SELECT system FROM sheets WHERE entry_id IN ${LISTED})`,
    JSON.stringify(ids),
  );
  return {
    size: ids.length,
    present: presentFor(store, ids),
    outside,
    tables: { ...rowsToRead(store, shapes, ids, false), own_systems, ...tables },
  };
}

export function exportArchive(job: ExportJob, write: Write): void {
  const { context, reader, picked } = job;
  const players = !reader.isGameMaster;
  const archive = players ? playersArchive(job) : picked ? pack(job) : wholeCampaign(context.store);
  // An import checks each picture against its hash, so a stand-in goes by its own.
  const renamed = new Map(
    [...reader.standIns].map(([key, { bytes }]) => [key, hash('sha256', bytes)]),
  );
  writeArchive({ ...context, reader }, archive, (text) =>
    write(renamed.size > 0 ? text.replace(HASH, (key) => renamed.get(key) ?? key) : text),
  );
}
