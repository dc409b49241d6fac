import { mapValues, omit, pick } from 'es-toolkit';
import { namedLinks } from '#shared/markdown/links.ts';
import { linkShapes } from '#shared/markdown/linkSyntax.ts';
import { CHARACTERS, type Kind } from '#shared/model/kinds.ts';
import { fileOf } from '#electron/core/entries/files.ts';
import { MIGRATIONS } from '#electron/core/file/schema.ts';
import { nested } from '../archive/format.ts';
import { addRow, type Tables } from '../batch/batch.ts';
import { completePack, pictureHashes } from '../batch/collect.ts';
import { digestsOf, storedWholes, valueColumns, type WholeEntry } from '../batch/parts.ts';
import { presentOf } from '../batch/present.ts';
import { type Shape, type Shapes, shapesOf } from '../batch/shapes.ts';
import type { ExportJob } from '../exporting/job.ts';
import { folderOf } from '../source/names.ts';
import { appendixDigest } from './appendix.ts';
import type { Spelling } from './asTyped.ts';
import type { Placed } from './layout.ts';
import { titleOf } from './note.ts';

/** What an entry's file says itself. Of a file that is no note, the stamp holds all. */
export interface Said {
  /** Those of a note's fields. */
  keys?: string[];
  appendix?: string;
  /** Of an imported note. A link that it spells as it was typed is read back without help. */
  spelling?: Spelling;
}

/** In a file, these look like the labelled links that players may follow. */
function labelledLinksByName({ parts }: WholeEntry): string[] {
  const texts = [...parts.values()].flatMap(({ shape, rows }) =>
    rows.flatMap((row) => shape.markdown.map((column) => String(row[column]))),
  );
  return texts.flatMap((text) =>
    namedLinks(text).flatMap(({ from, to, label }) => (label ? text.slice(from, to) : [])),
  );
}

/** Makes the stamps that `stamp.ts` describes and reads. */
export class Stamper {
  readonly #job: ExportJob;
  readonly #layout: Map<number, Placed>;
  readonly #writePicture: (hash: string) => unknown;
  readonly #shapes: Shapes;

  constructor(
    job: ExportJob,
    layout: Map<number, Placed>,
    writePicture: (hash: string) => unknown,
  ) {
    [this.#job, this.#layout, this.#writePicture] = [job, layout, writePicture];
    this.#shapes = shapesOf(job.reader.store);
  }

  /** By id, what the stamps of these entries are made from. For players, nothing. */
  read(entries: { id: number }[]): Map<unknown, WholeEntry> {
    const { store, isGameMaster } = this.#job.reader;
    if (!isGameMaster) return new Map();
    return storedWholes(
      store,
      this.#shapes,
      entries.map(({ id }) => id),
    );
  }

  stamp(whole: WholeEntry, { keys, appendix, spelling }: Said): object {
    const { store } = this.#job.context;
    const id = Number(whole.entry.id);
    const { path } = this.#layout.get(id) as Placed;
    const tables: Tables = { entries: [whole.entry] };
    for (const { shape, rows } of whole.parts.values())
      for (const row of rows) addRow(tables, shape.name, row);
    const byName = labelledLinksByName(whole).filter((link) => !spelling?.(link));
    // An imported note comes back only with its whole vault, which holds its folder and all that it links to.
    const isInVault = tables.note_files && !this.#job.picked;
    if (isInVault) {
      // Only a stamp tells an embedded file, which may be hidden, from a picture that is part of the note.
      const embedsFile = (text: unknown): boolean =>
        linkShapes(String(text)).some(
          (link) => link.embed && link.id && fileOf(store, link.id)?.view === 'picture',
        );
      tables.bodies = tables.bodies?.filter(({ text }) => embedsFile(text)) ?? [];
      tables.fields = tables.fields?.filter(({ value }) => embedsFile(value)) ?? [];
      tables.entries = [{ ...whole.entry, folder_id: null }];
    }
    const outside = completePack(store, this.#shapes, tables);
    const rest = omit(tables, keys ? ['entries', 'bodies', 'fields', 'note_files'] : ['entries']);
    const entry = keys
      ? omit(whole.entry, ['aliases', 'tags', 'visibility', 'picture'])
      : whole.entry;
    for (const hash of pictureHashes([entry, ...Object.values(rest).flat()]))
      if (keys || hash !== tables.files?.[0]?.hash) this.#writePicture(hash);
    return {
      version: MIGRATIONS.length,
      present:
        tables.sheets || CHARACTERS.includes(whole.entry.kind as Kind)
          ? presentOf(store, [whole.entry])
          : undefined,
      file: titleOf(path),
      folder: folderOf(path),
      entry: nested(store.tables.get('entries'), entry),
      fields:
        keys &&
        whole.parts.get('fields')?.rows.map((field, index) => ({
          ...pick(field, ['id', 'name', 'visibility']),
          key: keys[index],
        })),
      tables: mapValues(rest as Tables, (rows, name) =>
        rows.map((row) => nested(store.tables.get(name), row)),
      ),
      outside: mapValues(outside, (outsider, other) => ({
        ...outsider,
        file: this.#layout.get(Number(other))?.link,
      })),
      byName: byName.length > 0 ? byName : undefined,
      digests: digestsOf(valueColumns(this.#shapes.get('entries') as Shape), whole),
      appendix: appendix ? appendixDigest(appendix) : undefined,
    };
  }
}
