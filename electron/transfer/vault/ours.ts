// Notes that Arbiter exported. Their text and front matter may have been edited since, and win
// over the stamp, which holds the rest.
import { omit, once, sortBy } from 'es-toolkit';
import { KINDS, kindsIn } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { barAt, replaceLinks, spellLink } from '#shared/markdown/links.ts';
import { addGivenRows } from '../archive/rows.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import { pictureHashes } from '../batch/collect.ts';
import type { ImportBatch, Row } from '../batch/batch.ts';
import { type Shapes, shapesOf } from '../batch/shapes.ts';
import type { ImportTask } from '../reading.ts';
import { pictureStem } from '../exporting/pictures.ts';
import { appendixDigest, withoutAppendix } from './appendix.ts';
import { Finder } from './finder.ts';
import type { Target } from './links.ts';
import { type Content, contentOf, type Note, stageContent, titleOf } from './note.ts';
import type { Stamp, StampHead } from './stamp.ts';
import { folderOf, VAULT_ARCHIVE } from '../source/names.ts';

/** Drops from each note the appendix that its stamp vouches for. Any other stays, as a secret. */
export function settleAppendixes(notes: Note[], { source, staging, report }: ImportTask): void {
  const finder = once(() => new Finder(source.paths));
  const stamps = new Map(notes.map(({ path, stamp }) => [path, stamp]));
  // Obsidian rewrites the links to a note that is renamed or moved, which is no edit.
  const asExported = (appendix: string, from: string): string =>
    replaceLinks(appendix, (link) => {
      const path = finder().find(link.name ?? '', folderOf(from)) ?? '';
      const stamp = stamps.get(path);
      if (!stamp || link.name === stamp.file) return undefined;
      const { file, entry } = stamp;
      if (link.label && link.label !== file && link.label !== titleOf(path))
        return spellLink(file, link);
      const label = file === entry.name ? undefined : entry.name;
      return spellLink(file, { ...link, label, bar: link.bar ?? barAt(appendix, link.from) });
    });
  for (const note of notes.filter(({ holds }) => holds?.appendix)) {
    const { path, stamp } = note;
    const content = contentOf(staging, note);
    const matches = (appendix: string): boolean => appendixDigest(appendix) === stamp?.appendix;
    const { body, kept } = withoutAppendix(
      content.body,
      (appendix) => matches(appendix) || matches(asExported(appendix, path)),
    );
    if (body !== content.body) stageContent(staging, note, { ...content, body });
    if (kept) report.list('The part that Arbiter wrote out is kept as a secret in', path);
  }
}

/** Returns the highest id that the stamps use. A copy of a note, as Obsidian makes, is an entry of its own. */
export function settleStamps(
  notes: Note[],
  batch: ImportBatch,
  { staging, report }: ImportTask,
): number {
  const uuids = new Map(batch.tables.entries?.map(({ id, uuid }) => [Number(id), uuid]));
  const claim = (id: number, uuid: string, path: string): void => {
    if ((uuids.get(id) ?? uuid) !== uuid)
      throw new Refusal(
        `${path} was exported from another campaign than the rest; import it apart.`,
      );
    uuids.set(id, uuid);
  };
  const taken = new Set(uuids.keys());
  const stamped = notes.filter(({ stamp }) => stamp);
  for (const note of sortBy(stamped, [
    ({ stamp, path }) => Number(stamp?.file !== titleOf(path)),
  ])) {
    const { entry, outside } = staging.get((note.stamp as StampHead).whole);
    claim(entry.id, entry.uuid, note.path);
    for (const [id, outsider] of Object.entries(outside)) {
      claim(Number(id), outsider.uuid, note.path);
      batch.outside.set(Number(id), outsider);
    }
    if (taken.has(entry.id)) {
      report.list('Copies of exported notes bring their text and fields, but no sheets', note.path);
      note.stamp = undefined;
      note.draft.name = titleOf(note.path);
    }
    taken.add(entry.id);
  }
  for (const id of taken) batch.outside.delete(id);
  return [...uuids.keys()].reduce((most, id) => Math.max(most, id), 0);
}

export function linkedFrom({ outside }: Stamp): Map<string, Target> {
  return new Map(
    Object.entries(outside).map(([id, { name, file }]) => [
      file.normalize(),
      { id: Number(id), name },
    ]),
  );
}

const SHARED = ['templates', 'folders'];

/** Adds what was exported with a stamp. */
export class StampedEntries {
  readonly #task: ImportTask;
  readonly #builder: BatchBuilder;
  readonly #shapes: Shapes;
  readonly #pictures: Map<string, string>;

  constructor(task: ImportTask, builder: BatchBuilder, notes: Note[]) {
    [this.#task, this.#builder, this.#shapes] = [task, builder, shapesOf(task.store)];
    this.#pictures = task.source.picturesBy('name');
    // Each stamp brings along its folders and its kind, if that is the user's own.
    const { batch } = builder;
    const met = new Map(
      SHARED.map((table) => [table, new Set(batch.tables[table]?.map(({ id }) => id))]),
    );
    for (const { stamp } of notes) {
      if (!stamp) continue;
      const { tables } = task.staging.get(stamp.whole);
      for (const [table, ids] of met)
        for (const row of (tables[table] ?? []) as Row[]) {
          if (!ids.has(row.id)) addGivenRows(task, batch, this.#shapes, { [table]: [row] });
          ids.add(row.id);
        }
    }
  }

  addNote(
    { draft, path, typed, checksum }: Note,
    stamp: Stamp,
    content: Content,
    picture?: string,
  ): void {
    const { id } = stamp.entry;
    const { aliases, tags, body, fields, file, visibility = 'hidden' } = content;
    // An NPC can become a player character, but nothing changes between lists.
    const canChange =
      !file && kindsIn(KINDS[draft.kind].list).some((one) => one === stamp.entry.kind);
    const kind = canChange && (typed || !stamp.entry.folder_id) ? draft.kind : stamp.entry.kind;
    if (typed && !file && kind !== draft.kind)
      this.#task.report.list(
        'An entry cannot move to another list, so its type stays as it was in',
        path,
      );
    if (stamp.text === checksum && stamp.file === titleOf(path))
      (this.#builder.batch.untouched ??= new Set()).add(id);
    const exported = new Map(stamp.fields.map(({ key, ...field }) => [key, field]));
    this.add(
      path,
      stamp,
      { kind, name: draft.name, aliases, tags, visibility, picture },
      {
        bodies: body ? [{ entry_id: id, text: body }] : [],
        fields: fields.map((field) => ({
          ...field,
          ...exported.get(field.name),
          entry_id: id,
        })),
      },
    );
  }

  /** The stamp of an attached file holds all of it but its contents. */
  addFile(path: string, stamp: Stamp): void {
    const content = this.#builder.content(path);
    if (!content) return;
    const files = (stamp.tables.files ?? []).map((row) => ({ ...row, hash: content.hash }));
    this.add(path, stamp, content.isPicture ? { picture: content.hash } : {}, { files });
  }

  /** The columns and tables that are given stand in for the stamp's own. */
  add(path: string, stamp: Stamp, columns: object, tables: Stamp['tables']): void {
    const { batch } = this.#builder;
    const { entry, folder = folderOf(path) } = stamp;
    // Only in a whole export does a path start where it did.
    const moved = this.#task.source.has(VAULT_ARCHIVE) && folder !== folderOf(path);
    const folder_id = moved ? this.#builder.folder(folderOf(path)) : entry.folder_id;
    addGivenRows(this.#task, batch, this.#shapes, {
      ...omit(stamp.tables, SHARED),
      ...tables,
      entries: [{ ...entry, ...columns, folder_id }],
    });
    (batch.exported ??= new Map()).set(entry.id, stamp.digests);
    if (stamp.present) (batch.presents ??= new Map()).set(entry.id, stamp.present);
    for (const hash of pictureHashes([entry, ...Object.values(stamp.tables).flat()] as Row[])) {
      const found = this.#pictures.get(pictureStem(hash));
      if (found) this.#builder.pictureFile(found);
    }
  }
}
