import { crc32 } from 'node:zlib';
import { mapValues, omit, once, pick } from 'es-toolkit';
import { CHARACTERS, type Kind } from '#shared/model/kinds.ts';
import {
  barAt,
  findLinks,
  findPictures,
  mayHoldNamedLink,
  namedLinks,
  replaceLinks,
  replacePictures,
  spellLink,
  type TextLink,
} from '#shared/markdown/links.ts';
import { linkShapes } from '#shared/markdown/linkSyntax.ts';
import { replaceSpans } from '#shared/markdown/spans.ts';
import { bodyOf, type EntryRow, fieldsOf, requireRow } from '#electron/core/entries/read.ts';
import { fileOf } from '#electron/core/entries/files.ts';
import { MIGRATIONS } from '#electron/core/file/schema.ts';
import { deadLink } from '#electron/core/entries/linkNames.ts';
import { type NoteFile, noteFilesTable } from '#electron/core/tables.ts';
import { filledFields } from '#electron/features/print/index.ts';
import { nested } from '../archive/format.ts';
import { writeArchive } from '../archive/write.ts';
import { escapeMarkdown, paragraphs } from '../markdown.ts';
import { appendixOf } from '../exporting/appendix.ts';
import type { AddFile, Write } from '../exporting/disk.ts';
import type { ExportJob } from '../exporting/job.ts';
import { type ListPage, listPages } from '../exporting/lists.ts';
import { copyOf, pictureWriter } from '../exporting/pictures.ts';
import { completePack, neededBy, pictureHashes, rowsToRead } from '../batch/collect.ts';
import { addRow, type Tables } from '../batch/batch.ts';
import { digestsOf, storedWhole, valueColumns, type WholeEntry } from '../batch/parts.ts';
import { presentOf } from '../batch/present.ts';
import { type Shape, type Shapes, shapesOf } from '../batch/shapes.ts';
import { CANVAS_FILE, folderOf, VAULT_ARCHIVE, VAULT_STAMPS } from '../source/names.ts';
import { appendixDigest, withAppendix } from './appendix.ts';
import {
  type Properties,
  splitFrontMatter,
  withFrontMatter,
} from '#shared/markdown/frontMatter.ts';
import { frontMatterNow, speller, type Spelling } from './asTyped.ts';
import { BASE_FILE, baseIn } from './bases.ts';
import { writeCanvas } from './canvas/write.ts';
import { meaningOf } from './keys.ts';
import { layOut, type Placed } from './layout.ts';
import { titleOf } from './note.ts';
import { withHeading } from './title.ts';

/** What an imported note's own text and front matter say, so that no appendix need repeat it. */
const SAID_BY_NOTE = new Set(['bodies', 'fields', 'note_files', 'events']);

/** A key for each field: its name, unless another field has that, or `isReserved` says that front matter does. */
function keysFor(names: string[], isReserved: (key: string) => unknown = meaningOf): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let key = name;
    for (let number = 2; taken.has(key) || isReserved(key); number++)
      key = `${name.slice(0, 90)} (${number})`;
    taken.add(key);
    return key;
  });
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

/** Takes a stamp that does not stand in its file. */
type KeepApart = (path: string, stamp: object) => void;

class VaultWriter {
  readonly #job: ExportJob;
  readonly #add: AddFile;
  readonly #keepApart: KeepApart;
  readonly #shapes: Shapes;
  /** The tables that have rows, since asking each one for each entry is slow. */
  readonly #filled: Shapes;
  readonly #picture: ReturnType<typeof pictureWriter>;
  readonly #layout: Map<number, Placed>;
  /** The path of each picture that is exported as a file of its own. */
  readonly #ownPictures: Map<string | null, string>;
  readonly #speller = once(() => speller(this.#job.context.store, this.#layout));

  constructor(job: ExportJob, add: AddFile, keepApart: KeepApart) {
    const { store } = job.reader;
    this.#keepApart = keepApart;
    [this.#job, this.#add, this.#shapes] = [job, add, shapesOf(store)];
    this.#filled = new Map(
      [...this.#shapes].filter(([name]) => store.value(`SELECT 1 FROM ${name}`)),
    );
    this.#picture = pictureWriter(job.reader, add);
    this.#layout = layOut(job);
    this.#ownPictures = new Map(
      [...this.#layout.values()].map(({ picture, path }) => [picture, path]),
    );
  }

  write(id: number): void {
    const { reader } = this.#job;
    const [row, placed] = [requireRow(reader.store, id), this.#layout.get(id) as Placed];
    const attached = row.kind === 'file' && fileOf(reader.store, id);
    if (attached) return this.#writeFile(attached.hash, placed);
    if (CANVAS_FILE.test(placed.path)) return this.#writeBoard(placed);
    const file = reader.isGameMaster && reader.store.find(noteFilesTable, { entry_id: id });
    this.#add(placed.path, file ? this.#imported(row, placed, file) : this.#made(row, placed));
  }

  #writeFile(hash: string, { id, path }: Placed): void {
    const { store, isGameMaster } = this.#job.reader;
    this.#add(path, copyOf(this.#job.reader, hash));
    if (isGameMaster) this.#keepApart(path, this.#stamp(storedWhole(store, this.#filled, id)));
  }

  #writeBoard({ id, path }: Placed): void {
    const { reader } = this.#job;
    const text = writeCanvas(reader, id, {
      entry: (other) => this.#layout.get(other)?.path,
      picture: (hash) => this.#ownPictures.get(hash) ?? this.#picture(hash),
      text: (stored) => this.#portable(stored, path),
    });
    this.#add(path, text);
    if (!reader.isGameMaster) return;
    const stamp = this.#stamp(storedWhole(reader.store, this.#shapes, id));
    this.#keepApart(path, { ...stamp, text: crc32(text) });
  }

  #made(row: EntryRow, { path }: Placed): string {
    const { reader } = this.#job;
    const { store, isGameMaster } = reader;
    const players = !isGameMaster;
    // A field that is still empty is the game master's to fill, and is no part of a profile.
    const fields = players
      ? filledFields(reader, row.id).map(({ name, value }) => ({ name, value: value.markdown }))
      : fieldsOf(store, row.id);
    const keys = keysFor(fields.map(({ name }) => name));
    const [aliases, tags]: string[][] = players
      ? []
      : [JSON.parse(row.aliases), JSON.parse(row.tags)];
    const picture = row.picture && this.#picture(row.picture);
    const portable = (stored: string): string => this.#portable(stored, path);
    const appendix = portable(appendixOf(reader, row));
    const whole = isGameMaster && storedWhole(store, this.#filled, row.id);
    const properties: Properties = {
      ...(row.kind !== 'custom' && { type: row.kind }),
      ...(aliases?.length && { aliases }),
      ...(tags?.length && { tags }),
      ...(row.visibility === 'players' && { visibility: 'players' }),
      ...(picture && { picture: `[[${picture}]]` }),
      ...Object.fromEntries(fields.map(({ value }, index) => [keys[index], portable(value)])),
      ...(whole && { arbiter: JSON.stringify(this.#stamp(whole, keys, appendix)) }),
    };
    const body = (players ? paragraphs : withAppendix)(
      portable(players ? reader.markdown(reader.body(row.id), row.id) : bodyOf(store, row.id)),
      appendix,
    );
    return withFrontMatter(properties, body);
  }

  #imported(row: EntryRow, placed: Placed, file: NoteFile): string {
    const { reader } = this.#job;
    const { store } = reader;
    const spelling = this.#speller()(placed, file.links);
    const portable = (stored: string): string => this.#portable(stored, placed.path, spelling);
    const body = withHeading(file.heading, row.name, portable(bodyOf(store, row.id)));
    const fields = fieldsOf(store, row.id);
    const { properties } = splitFrontMatter(file.front_matter);
    const keys = keysFor(
      fields.map(({ name }) => name),
      (key) => meaningOf(key) && !Object.hasOwn(properties, key),
    );
    const front = frontMatterNow(file, properties, {
      row,
      fields: new Map(fields.map(({ value }, index) => [keys[index] ?? '', portable(value)])),
      hasOwnFile: this.#ownPictures.has(row.picture),
      picture: () => (row.picture ? `[[${this.#picture(row.picture)}]]` : undefined),
    });
    const whole = storedWhole(store, this.#filled, row.id);
    const saysMore = row.place_id || [...whole.parts.keys()].some((one) => !SAID_BY_NOTE.has(one));
    const appendix = saysMore ? this.#portable(appendixOf(reader, row), placed.path) : '';
    const text = BASE_FILE.test(placed.path)
      ? (baseIn(body) ?? body)
      : (body ? front.replace(/-$/, '-\n') : front) + withAppendix(body, appendix);
    this.#keepApart(placed.path, { ...this.#stamp(whole, keys, appendix), text: crc32(text) });
    return (file.has_bom ? '\uFEFF' : '') + (file.has_crlf ? text.replaceAll('\n', '\r\n') : text);
  }

  writeList({ name, markdown }: ListPage): void {
    // An entry of the same name would lose its links to a note at the top of the vault.
    const taken = [...this.#layout.values()].some(
      ({ link }) => link.toLowerCase() === name.toLowerCase(),
    );
    const path = `${name}${taken ? ' (list)' : ''}.md`;
    const body = this.#portable(markdown, path);
    this.#add(path, withFrontMatter({ type: 'note', visibility: 'players' }, body));
  }

  /** Links by file name and pictures by path, as Obsidian reads them in the note at `path`. */
  #portable(stored: string, path: string, spelling?: Spelling): string {
    const byFile = (link: TextLink): string | undefined => {
      const typed = spelling?.(stored.slice(link.from, link.to));
      if (typed || !link.id) return typed;
      const { link: file, name } = this.#layout.get(link.id) ?? {};
      if (!file) return deadLink(link);
      // A label cannot be escaped, so a name that holds Markdown goes by its file.
      const isPlain = name && name !== file && !link.anchor && name === escapeMarkdown(name);
      const label = link.label ?? (isPlain ? name : undefined);
      return spellLink(file, { ...link, label, bar: link.bar ?? barAt(stored, link.from) });
    };
    // An import leaves no id in code, so only a link by name calls for the parser.
    const onlyIds = spelling && !mayHoldNamedLink(stored);
    const linked = replaceLinks(stored, byFile, onlyIds ? undefined : findLinks(stored));
    const typed = spelling
      ? replaceSpans(linked, findPictures(linked), ({ from, to }) =>
          spelling(linked.slice(from, to)),
        )
      : linked;
    const toTop = '../'.repeat(path.split('/').length - 1);
    return replacePictures(typed, (hash) => this.#picture(hash)?.replace(/^/, toTop));
  }

  /** `keys` are those of a note's fields. Without them, the stamp holds all of the entry. */
  #stamp(whole: WholeEntry, keys?: string[], appendix?: string): object {
    const { store } = this.#job.context;
    const id = Number(whole.entry.id);
    const { path } = this.#layout.get(id) as Placed;
    const tables: Tables = { entries: [whole.entry] };
    for (const { shape, rows } of whole.parts.values())
      for (const row of rows) addRow(tables, shape.name, row);
    const byName = labelledLinksByName(whole);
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
      if (keys || hash !== tables.files?.[0]?.hash) this.#picture(hash);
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

/** What is no note goes beside them: the settings, the rows of no entry, and the trash. */
function writeRest({ context }: ExportJob, write: Write): void {
  const { store } = context;
  const shapes = shapesOf(store);
  const ids = store.values<number>('SELECT id FROM entries WHERE trashed_at IS NOT NULL');
  const { outside } = neededBy(context, shapes, ids, true);
  const tables = rowsToRead(store, shapes, ids, true);
  writeArchive(context, { whole: true, size: ids.length, tables, outside }, write);
}

export function writeVault(job: ExportJob, add: AddFile): void {
  const { context, reader, entries, picked } = job;
  add(VAULT_STAMPS, (write) => {
    let before = '{';
    const writer = new VaultWriter(job, add, (path, stamp) => {
      write(`${before}${JSON.stringify(path)}:${JSON.stringify(stamp)}`);
      before = ',';
    });
    context.each('Exporting', entries, ({ id }) => writer.write(id));
    if (before === ',') write('}');
    if (!reader.isGameMaster) for (const page of listPages(job)) writer.writeList(page);
  });
  if (reader.isGameMaster && !picked) add(VAULT_ARCHIVE, (write) => writeRest(job, write));
}
