import { capitalize, mapValues, omit } from 'es-toolkit';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import {
  barAt,
  findLinks,
  replaceLinks,
  replacePictures,
  spellLink,
  type TextLink,
} from '#shared/markdown/links.ts';
import { bodyOf, fieldsOf } from '#electron/core/entries/read.ts';
import { MIGRATIONS } from '#electron/core/file/schema.ts';
import { deadLink } from '#electron/core/entries/linkNames.ts';
import type { PlayerRef } from '#shared/model/reader.ts';
import { nested } from '../archive/format.ts';
import { writeArchive } from '../archive/write.ts';
import { escapeMarkdown, paragraphs } from '../markdown.ts';
import type { AddFile } from '../exporting/disk.ts';
import type { ExportJob } from '../exporting/job.ts';
import { type ListPage, listPages } from '../exporting/lists.ts';
import { fileNames } from '../exporting/names.ts';
import { eachPage, type Page } from '../exporting/pages.ts';
import { pictureWriter } from '../exporting/pictures.ts';
import { collect, completePack, pictureHashes } from '../batch/collect.ts';
import { addRow, type Tables } from '../batch/batch.ts';
import { digestsOf, storedWhole, valueColumns } from '../batch/parts.ts';
import { presentOf } from '../batch/present.ts';
import { type Shape, type Shapes, shapesOf } from '../batch/shapes.ts';
import { VAULT_ARCHIVE } from '../source/names.ts';
import { appendixDigest, withAppendix } from './appendix.ts';
import { type Properties, withFrontMatter } from './frontMatter.ts';
import { meaningOf } from './keys.ts';

const folderFor = (kind: Kind): string =>
  kind === 'custom' ? 'Other entries' : capitalize(KINDS[kind].list);

/** A key for each field: its name, unless another field or front matter itself has that. */
function keysFor(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let key = name;
    for (let number = 2; taken.has(key) || meaningOf(key); number++)
      key = `${name.slice(0, 90)} (${number})`;
    taken.add(key);
    return key;
  });
}

class VaultWriter {
  readonly #job: ExportJob;
  readonly #add: AddFile;
  readonly #shapes: Shapes;
  readonly #picture: ReturnType<typeof pictureWriter>;
  /** Of every entry that a link may name, whether or not it is exported. */
  readonly #entries: Map<number, PlayerRef>;
  readonly #files: Map<number, string>;

  constructor(job: ExportJob, add: AddFile) {
    const { reader } = job;
    const { store } = reader;
    [this.#job, this.#add, this.#shapes] = [job, add, shapesOf(store)];
    this.#picture = pictureWriter(store, add);
    const entries = store.rows<PlayerRef>(
      `SELECT id, kind, name FROM entries e WHERE ${reader.isGameMaster ? 'TRUE' : reader.knowsSql('e')} ORDER BY id`,
    );
    this.#entries = new Map(entries.map((entry) => [entry.id, entry]));
    this.#files = fileNames(entries);
  }

  write(page: Page): void {
    const { row, profile } = page;
    const players = !this.#job.reader.isGameMaster;
    // A field that is still empty is the game master's to fill, and is no part of a profile.
    const fields = players
      ? profile.fields.map(({ name, value }) => ({ name, value: value.markdown }))
      : fieldsOf(this.#job.context.store, row.id);
    const keys = keysFor(fields.map(({ name }) => name));
    const [aliases, tags]: string[][] = players
      ? []
      : [JSON.parse(row.aliases), JSON.parse(row.tags)];
    const picture = profile.picture && this.#picture(profile.picture);
    const appendix = this.#portable(page.appendix);
    const properties: Properties = {
      ...(row.kind !== 'custom' && { type: row.kind }),
      ...(aliases?.length && { aliases }),
      ...(tags?.length && { tags }),
      ...(row.visibility === 'players' && { visibility: 'players' }),
      ...(picture && { picture: `[[${picture}]]` }),
      ...Object.fromEntries(fields.map(({ value }, index) => [keys[index], this.#portable(value)])),
      ...(!players && { arbiter: this.#stamp(row.id, keys, appendix) }),
    };
    const body = (players ? paragraphs : withAppendix)(
      this.#portable(players ? profile.body.markdown : bodyOf(this.#job.context.store, row.id)),
      appendix,
    );
    this.#add(
      `${folderFor(row.kind)}/${this.#files.get(row.id)}.md`,
      withFrontMatter(properties, body),
    );
  }

  writeList({ name, markdown }: ListPage): void {
    // An entry of the same name would lose its links to a note at the top of the vault.
    const taken = [...this.#files.values()].some(
      (file) => file.toLowerCase() === name.toLowerCase(),
    );
    this.#add(
      `${name}${taken ? ' (list)' : ''}.md`,
      withFrontMatter({ type: 'note', visibility: 'players' }, this.#portable(markdown)),
    );
  }

  /** Links by file name and pictures by path, as Obsidian reads them. */
  #portable(stored: string): string {
    const byFile = (link: TextLink): string | undefined => {
      if (!link.id) return undefined;
      const [file, name] = [this.#files.get(link.id), this.#entries.get(link.id)?.name];
      if (!file) return deadLink(link);
      // A label cannot be escaped, so a name that holds Markdown goes by its file.
      const label =
        link.label ?? (name && name !== file && name === escapeMarkdown(name) ? name : undefined);
      return spellLink(file, { ...link, label, bar: link.bar ?? barAt(stored, link.from) });
    };
    const linked = replaceLinks(stored, byFile, findLinks(stored));
    return replacePictures(linked, (hash) => this.#picture(hash)?.replace(/^/, '../'));
  }

  #stamp(id: number, keys: string[], appendix: string): string {
    const { store } = this.#job.context;
    const whole = storedWhole(store, this.#shapes, id);
    const tables: Tables = { entries: [whole.entry] };
    for (const { shape, rows } of whole.parts.values())
      for (const row of rows) addRow(tables, shape.name, row);
    const outside = completePack(store, this.#shapes, tables);
    const rest = omit(tables, ['entries', 'bodies', 'fields']);
    for (const hash of pictureHashes(Object.values(rest).flat())) this.#picture(hash);
    return JSON.stringify({
      version: MIGRATIONS.length,
      present: KINDS[whole.entry.kind as Kind].subject && presentOf(store, [whole.entry]),
      file: this.#files.get(id),
      entry: nested(
        store.tables.get('entries'),
        omit(whole.entry, ['aliases', 'tags', 'visibility', 'picture']),
      ),
      fields: fieldsOf(store, id).map((field, index) => ({
        ...omit(field, ['value']),
        key: keys[index],
      })),
      tables: mapValues(rest as Tables, (rows, name) =>
        rows.map((row) => nested(store.tables.get(name), row)),
      ),
      outside: mapValues(outside, (outsider, other) => ({
        ...outsider,
        file: this.#files.get(Number(other)),
      })),
      digests: digestsOf(valueColumns(this.#shapes.get('entries') as Shape), whole),
      appendix: appendix ? appendixDigest(appendix) : undefined,
    });
  }
}

export function writeVault(job: ExportJob, add: AddFile): void {
  const writer = new VaultWriter(job, add);
  eachPage(job, (page) => writer.write(page));
  if (!job.reader.isGameMaster) for (const page of listPages(job)) writer.writeList(page);
  if (!job.reader.isGameMaster || job.picked) return;
  // What is no note goes beside them: the settings, the rows of no entry, and the trash.
  const { store } = job.context;
  const shapes = shapesOf(store);
  const tables = collect(
    store,
    shapes,
    store.values('SELECT id FROM entries WHERE trashed_at IS NOT NULL'),
    true,
  );
  const outside = completePack(store, shapes, { ...tables });
  const pieces: string[] = [];
  writeArchive(job.context, { whole: true, tables, outside }, (text) => pieces.push(text));
  add(VAULT_ARCHIVE, pieces.join(''));
}
