import { crc32 } from 'node:zlib';
import { once } from 'es-toolkit';
import {
  type Properties,
  splitFrontMatter,
  withFrontMatter,
} from '#shared/markdown/frontMatter.ts';
import {
  barAt,
  findLinks,
  findPictures,
  mayHoldNamedLink,
  replaceLinks,
  replacePictures,
  spellLink,
  type TextLink,
} from '#shared/markdown/links.ts';
import { replaceSpans } from '#shared/markdown/spans.ts';
import { bodyOf, type EntryRow, fieldsOf } from '#electron/core/entries/read.ts';
import { fileOf } from '#electron/core/entries/files.ts';
import { deadLink } from '#electron/core/entries/linkNames.ts';
import type { Store } from '#electron/core/file/store.ts';
import { type NoteFile, noteFilesTable } from '#electron/core/tables.ts';
import { filledFields } from '#electron/features/print/index.ts';
import { writeArchive } from '../archive/write.ts';
import { escapeMarkdown, paragraphs } from '../markdown.ts';
import { appendicesOf } from '../exporting/appendix.ts';
import type { Write } from '../exporting/disk.ts';
import type { AddFile, Folder } from '../exporting/folder.ts';
import { type ExportJob, inRuns } from '../exporting/job.ts';
import { type ListPage, listPages } from '../exporting/lists.ts';
import { copyOf, pictureWriter } from '../exporting/pictures.ts';
import { neededBy, rowsToRead } from '../batch/collect.ts';
import { readRecord } from '../batch/arrivals.ts';
import { digestsOf, type WholeEntry } from '../batch/parts.ts';
import { shapesOf } from '../batch/shapes.ts';
import { CANVAS_FILE, VAULT_ARCHIVE, VAULT_STAMPS } from '../source/names.ts';
import { withAppendix } from './appendix.ts';
import { frontMatterNow, speller, type Spelling } from './asTyped.ts';
import { BASE_FILE, baseIn } from './bases.ts';
import { writeCanvas } from './canvas/write.ts';
import { meaningOf } from './keys.ts';
import { layOut, type Placed } from './layout.ts';
import { type Said, Stamper } from './stamper.ts';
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

/** Takes a stamp that does not stand in its file. */
type KeepApart = (path: string, stamp: object) => void;

/** A file that only lacks its stamp. Players get none. */
interface Draft extends Said {
  write(stamp?: object): void;
}

/** An imported note needs no appendix if its own text says everything, as it does of a sheet that was read from it. */
function needsAppendix(store: Store, row: EntryRow, whole?: WholeEntry): boolean {
  if (!whole?.parts.has('note_files') || row.place_id !== null) return true;
  const unsaid = [...whole.parts.keys()].filter((part) => !SAID_BY_NOTE.has(part));
  if (unsaid.length === 0) return false;
  const [imported, now] = [readRecord(store, row.id), digestsOf([], whole)];
  return imported?.ours ?? unsaid.some((part) => imported?.parts[part] !== now[part]);
}

class VaultWriter {
  readonly #job: ExportJob;
  readonly #add: AddFile;
  readonly #keepApart: KeepApart;
  readonly #picture: ReturnType<typeof pictureWriter>;
  readonly #layout: Map<number, Placed>;
  readonly #stamper: Stamper;
  /** The path of each picture that is exported as a file of its own. */
  readonly #ownPictures: Map<string | null, string>;
  readonly #speller = once(() => speller(this.#job.context.store, this.#layout));

  constructor(job: ExportJob, add: AddFile, keepApart: KeepApart) {
    [this.#job, this.#add, this.#keepApart] = [job, add, keepApart];
    this.#picture = pictureWriter(job.reader, add);
    this.#layout = layOut(job);
    this.#stamper = new Stamper(job, this.#layout, this.#picture);
    this.#ownPictures = new Map(
      [...this.#layout.values()].map(({ picture, path }) => [picture, path]),
    );
  }

  writeEntries(): void {
    const { reader } = this.#job;
    const prepare = (rows: EntryRow[]): { draft: Draft; stamp?: object }[] => {
      const wholes = this.#stamper.read(rows);
      const appendices = appendicesOf(
        reader,
        rows.filter((row) => needsAppendix(reader.store, row, wholes.get(row.id))),
      );
      return rows
        .map((row) => ({
          draft: this.#draft(row, appendices.get(row.id) ?? ''),
          whole: wholes.get(row.id),
        }))
        .map(({ draft, whole }) => ({ draft, stamp: whole && this.#stamper.stamp(whole, draft) }));
    };
    inRuns(this.#job, prepare, ({ draft, stamp }) => draft.write(stamp));
  }

  #draft(row: EntryRow, appendix: string): Draft {
    const { store, isGameMaster } = this.#job.reader;
    const placed = this.#layout.get(row.id) as Placed;
    const attached = row.kind === 'file' && fileOf(store, row.id);
    if (attached) return this.#attached(attached.hash, placed);
    if (CANVAS_FILE.test(placed.path)) return this.#board(placed);
    const portable = this.#portable(appendix, placed.path);
    const file = isGameMaster && store.find(noteFilesTable, { entry_id: row.id });
    return file ? this.#imported(row, placed, portable, file) : this.#made(row, placed, portable);
  }

  #attached(hash: string, { path }: Placed): Draft {
    return {
      write: (stamp) => {
        this.#add(path, copyOf(this.#job.reader, hash));
        if (stamp) this.#keepApart(path, stamp);
      },
    };
  }

  #board({ id, path }: Placed): Draft {
    const text = writeCanvas(this.#job.reader, id, {
      entry: (other) => this.#layout.get(other)?.path,
      picture: (hash) => this.#ownPictures.get(hash) ?? this.#picture(hash),
      text: (stored) => this.#portable(stored, path),
    });
    return {
      write: (stamp) => {
        this.#add(path, text);
        if (stamp) this.#keepApart(path, { ...stamp, text: crc32(text) });
      },
    };
  }

  #made(row: EntryRow, { path }: Placed, appendix: string): Draft {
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
    const properties: Properties = {
      ...(row.kind !== 'custom' && { type: row.kind }),
      ...(aliases?.length && { aliases }),
      ...(tags?.length && { tags }),
      ...(row.visibility === 'players' && { visibility: 'players' }),
      ...(picture && { picture: `[[${picture}]]` }),
      ...Object.fromEntries(fields.map(({ value }, index) => [keys[index], portable(value)])),
    };
    const body = (players ? paragraphs : withAppendix)(
      portable(players ? reader.markdown(reader.body(row.id), row.id) : bodyOf(store, row.id)),
      appendix,
    );
    const write = (stamp?: object): void => {
      if (stamp) properties.arbiter = JSON.stringify(stamp);
      this.#add(path, withFrontMatter(properties, body));
    };
    return { keys, appendix, write };
  }

  #imported(row: EntryRow, placed: Placed, appendix: string, file: NoteFile): Draft {
    const { store } = this.#job.reader;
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
    const text = BASE_FILE.test(placed.path)
      ? (baseIn(body) ?? body)
      : (body ? front.replace(/-$/, '-\n') : front) + withAppendix(body, appendix);
    const write = (stamp?: object): void => {
      const lines = file.has_crlf ? text.replaceAll('\n', '\r\n') : text;
      this.#add(placed.path, (file.has_bom ? '\uFEFF' : '') + lines);
      this.#keepApart(placed.path, { ...stamp, text: crc32(text) });
    };
    return { keys, appendix, spelling, write };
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

export function writeVault(job: ExportJob, { add }: Folder): void {
  const { reader, picked } = job;
  add(VAULT_STAMPS, (write) => {
    let before = '{';
    const writer = new VaultWriter(job, add, (path, stamp) => {
      write(`${before}${JSON.stringify(path)}:${JSON.stringify(stamp)}`);
      before = ',';
    });
    writer.writeEntries();
    if (before === ',') write('}');
    if (!reader.isGameMaster) for (const page of listPages(job)) writer.writeList(page);
  });
  if (reader.isGameMaster && !picked) add(VAULT_ARCHIVE, (write) => writeRest(job, write));
}
