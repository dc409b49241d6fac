import { hash } from 'node:crypto';
import { memoize, once } from 'es-toolkit';
import { z } from 'zod';
import { type EntryDraft, entryDraft, folderNames } from '#shared/model/entry.ts';
import { MAX_PICTURE_BYTES, extensionOf, MAX_FILE_BYTES } from '#shared/model/file.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { assertSize } from '#shared/values.ts';
import { newSheet } from '#electron/core/entries/create.ts';
import { checkPicture, isPicture } from '#electron/core/entries/pictures.ts';
import { type ImportTask, tried } from '../reading.ts';
import { baseOf } from '../source/names.ts';
import { addToBatch, emptyBatch, type OutsideEntry, type ImportBatch, type Row } from './batch.ts';

const draftSchema = once(() => z.compile(entryDraft));

const AHEAD =
  /\b(?:plan(?:s|ned|ning)?|prep(?:ped|ared|aration)?|upcoming|next|draft|ready|scheduled)\b/i;

/** Most notes of game sessions tell of past ones, and the play screen would begin with the oldest. */
const liesAhead = ({ name, fields = [] }: EntryDraft): boolean =>
  AHEAD.test(fields.find((field) => /status$/i.test(field.name))?.value || name);

/** Makes a batch from what another program wrote. */
export class BatchBuilder {
  readonly batch: ImportBatch;
  readonly #task: ImportTask;
  #lastFolderId = 0;
  #lastId: number;

  /** The ids up to `lastId` are taken. */
  constructor(task: ImportTask, batch = emptyBatch(task.staging), lastId = 0) {
    this.batch = batch;
    this.#task = task;
    this.#lastId = lastId;
  }

  /** Ids are handed out before any entry is added, so that links can run forward. */
  newId(): number {
    return ++this.#lastId;
  }

  /** An id by which to point at an entry that the campaign may have. */
  outsider(outsider: OutsideEntry): number {
    const id = this.newId();
    this.batch.outside.set(id, outsider);
    return id;
  }

  add(table: string, row: Row): void {
    addToBatch(this.batch, table, row);
  }

  /** The id, for a draft's `folderId`, of the folder at a path such as "People/Nobles". Null for the top. */
  readonly folder = memoize((path: string): number | null => {
    let [parent_id, source]: [number | null, string] = [null, ''];
    for (const name of parseOrRefuse(folderNames, path)) {
      source += `/${name}`;
      const [known, key]: [Map<string, number>, string] = [this.#folders(), `${parent_id}/${name}`];
      if (!known.has(key)) {
        known.set(key, ++this.#lastFolderId);
        this.add('folders', { id: this.#lastFolderId, parent_id, name, source });
      }
      parent_id = known.get(key) ?? null;
    }
    return parent_id;
  });

  /** By parent and name. An export of Arbiter's own may have put some in the batch already. */
  readonly #folders = once(() => {
    const rows = this.batch.tables.folders ?? [];
    for (const { id } of rows) this.#lastFolderId = Math.max(this.#lastFolderId, Number(id));
    return new Map(rows.map(({ id, parent_id, name }) => [`${parent_id}/${name}`, Number(id)]));
  });

  /** `columns` holds what a draft does not: at least the key by which the entry is known again. */
  addEntry(id: number, unchecked: EntryDraft, columns: Row): void {
    const draft = parseOrRefuse(draftSchema(), unchecked);
    this.add('entries', {
      id,
      kind: draft.kind,
      name: draft.name,
      aliases: JSON.stringify(draft.aliases ?? []),
      tags: JSON.stringify(draft.tags ?? []),
      details: JSON.stringify(draft.details ?? {}),
      visibility: draft.visibility ?? 'hidden',
      place_id: draft.placeId,
      origin_id: draft.originId,
      folder_id: draft.folderId,
      ...columns,
    });
    if (draft.body) this.add('bodies', { entry_id: id, text: draft.body });
    for (const field of draft.fields ?? []) this.add('fields', { entry_id: id, ...field });
    if (draft.kind === 'session' && !liesAhead(draft))
      this.add('game_sessions', { entry_id: id, status: 'played', date: null, recap: '' });
    for (const [system, given] of Object.entries(draft.sheets ?? {})) {
      const data = JSON.stringify(newSheet(this.#task.store, draft, system, given));
      this.add('sheets', { entry_id: id, system, data });
    }
  }

  /** The picture's hash. One that a campaign cannot hold is reported instead. */
  picture(name: string, read: () => Buffer): string | undefined {
    const { staging, report } = this.#task;
    const [refusal, key] = tried(() => {
      const bytes = read();
      checkPicture(bytes, { forMap: bytes.length > MAX_PICTURE_BYTES });
      const digest = hash('sha256', bytes);
      this.batch.pictures.set(digest, staging.readerOf(staging.putAsIs(bytes)));
      return digest;
    });
    if (refusal) report.say(`The picture ${name} is left out. ${refusal.message}`);
    return key ?? undefined;
  }

  /** Takes in any file of the source. One that a campaign cannot hold is reported instead. */
  readonly content = memoize((path: string): { hash: string; isPicture: boolean } | undefined => {
    const { source, report } = this.#task;
    const file = source.file(path);
    source.claim(path);
    const [refusal, content] = tried(() => {
      assertSize('A file', file.size(), MAX_FILE_BYTES);
      const bytes = file.read();
      return { hash: hash('sha256', bytes), isPicture: isPicture(bytes) };
    });
    if (content) this.batch.pictures.set(content.hash, file.read.bind(file));
    if (refusal) report.first.say(`The file ${path} is left out. ${refusal.message}`);
    return content ?? undefined;
  });

  /** The hash of a picture in the source. */
  pictureFile(path: string): string | undefined {
    const content = this.content(path);
    if (content?.isPicture === false)
      this.#task.report.list('Files that are named as pictures but cannot be shown', path);
    return content?.isPicture ? content.hash : undefined;
  }

  /** Makes a file of the source an entry, and gives its id. `columns` is as for `addEntry`. */
  addFile(path: string, columns: Row): number | undefined {
    const content = this.content(path);
    if (!content) return undefined;
    const id = this.newId();
    const picture = content.isPicture ? content.hash : null;
    this.addEntry(id, { kind: 'file', name: baseOf(path).slice(-200) }, { picture, ...columns });
    this.add('files', { entry_id: id, hash: content.hash, extension: extensionOf(path) });
    return id;
  }
}
