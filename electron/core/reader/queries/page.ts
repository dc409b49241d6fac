import { uniq, uniqBy } from 'es-toolkit';
import { DateTime } from 'luxon';
import { PARSING_STEPS } from '#shared/expression/functions/text.ts';
import { dateInName } from '#shared/expression/time.ts';
import { asList, Fields, Link, typeOf, type Value } from '#shared/expression/values.ts';
import { findLinks, findPictures, writePicture } from '#shared/markdown/links.ts';
import { splitFrontMatter } from '#shared/markdown/frontMatter.ts';
import { fieldsFrom, readValue } from '#shared/queries/fields.ts';
import {
  inlineFields,
  itemFields,
  MAY_HOLD,
  type Note,
  type Reading,
  readNote,
} from '#shared/queries/note.ts';
import { shaped } from '#shared/queries/shape.ts';
import { nameKey, sortedByName } from '#shared/text/fold.ts';
import { bodyOf, type EntryRow, requireRow } from '../../entries/read.ts';
import { ARBITER_FIELDS } from './arbiterFields.ts';
import type { Pages } from './pages.ts';
import { select } from './select.ts';

/** Fetching a row from the file costs about this many steps. */
export const FETCHING_STEPS = 15;

/** "a/b" is also "a". */
const withParents = (tag: string): string[] =>
  tag.split('/').map((_, depth, parts) => parts.slice(0, depth + 1).join('/'));

const hashed = (tags: string[]): string[] => uniq(tags).map((tag) => `#${tag}`);

type StoredField = { name: string; value: string };

/** What choosing and naming a page takes, which a list reads of thousands. */
export interface PageRow extends Pick<
  EntryRow,
  'id' | 'kind' | 'name' | 'tags' | 'place_id' | 'folder_id'
> {
  /** The name of the file that it was imported from. */
  file: string | null;
}

export type Readers = Record<string, (page: Page) => Value | undefined>;

type Values = Record<string, Value | undefined>;

/** What a page has worked out so far. */
interface Kept {
  entry?: EntryRow;
  fileName?: string;
  body?: string;
  stored?: StoredField[];
  note?: Note;
  tags?: string[];
  frontMatter?: Map<string, unknown>;
  file?: Values;
  unstored?: Values;
  outlinks?: Link[];
  written?: Fields;
  arbiter?: Values;
  fields?: Fields;
}

const dayOf = (date: Value): Value => (date instanceof DateTime ? date.startOf('day') : null);

/**
 * An entry as a query sees it. Nothing is read until it is asked for, and then only through the reader.
 * A list makes thousands of these, so they share their functions.
 */
export class Page {
  readonly row: PageRow;
  readonly link: Link;
  readonly pages: Pages;
  readonly #kept: Kept = {};

  static readonly #FILE: Readers = {
    name: (page) => page.fileName(),
    basename: (page) => page.fileName(),
    folder: (page) => page.folder(),
    path: (page) => page.path(),
    ext: () => 'md',
    link: (page) => page.link,
    size: (page) => Buffer.byteLength(page.#body()),
    ctime: (page) => page.#changed('min'),
    mtime: (page) => page.#changed('max'),
    cday: (page) => dayOf(page.#changed('min')),
    mday: (page) => dayOf(page.#changed('max')),
    day: (page) =>
      dateInName(page.fileName()) ??
      asList(page.#written().get('date') ?? null).find((date) => typeOf(date) === 'date'),
    tags: (page) => hashed(page.tags().flatMap(withParents)),
    etags: (page) => hashed(page.tags()),
    aliases: (page) => page.#aliases(),
    outlinks: (page) => page.outlinks(),
    links: (page) => page.outlinks(),
    inlinks: (page) => page.#inlinks(),
    backlinks: (page) => page.#inlinks(),
    embeds: (page) => findPictures(page.#body()).map(({ hash }) => writePicture(hash)),
    tasks: (page) => page.#items(page.#noteIfItHolds('tasks'), true),
    lists: (page) => page.#items(page.#note(), false),
    frontmatter: (page) => fieldsFrom(page.#properties()),
    properties: (page) => fieldsFrom(page.#properties()),
  };

  /** An import makes no fields of these keys of front matter. */
  static readonly #UNSTORED: Readers = {
    image: (page) => page.#picture(),
    portrait: (page) => page.#picture(),
    cover: (page) => page.#picture(),
    banner: (page) => page.#picture(),
    tags: (page) => (page.tags().length > 0 ? page.tags() : undefined),
    aliases: (page) => page.#aliases(),
    type: (page) => page.row.kind,
  };

  constructor(row: PageRow, pages: Pages) {
    this.row = row;
    this.link = new Link({ id: row.id, name: row.name });
    this.pages = pages;
  }

  #keep<Key extends keyof Kept>(key: Key, make: () => Required<Kept>[Key]): Required<Kept>[Key] {
    if (!(key in this.#kept)) this.#kept[key] = make();
    return this.#kept[key] as Required<Kept>[Key];
  }

  /** Its whole row. */
  entry(): EntryRow {
    return this.#keep('entry', () => {
      this.pages.budget.spend(FETCHING_STEPS);
      return requireRow(this.pages.reader.store, this.row.id);
    });
  }

  #body(): string {
    return this.#keep('body', () => this.pages.open(bodyOf(this.pages.reader.store, this.row.id)));
  }

  #stored(): StoredField[] {
    return this.#keep('stored', () => {
      this.pages.budget.spend(FETCHING_STEPS);
      return this.pages.reader.fields(this.row.id, (value) => this.pages.open(value));
    });
  }

  #note(): Note {
    return this.#keep('note', () => {
      this.pages.budget.spend(this.#body().length * PARSING_STEPS);
      return readNote(this.#body());
    });
  }

  #noteIfItHolds(what: keyof typeof MAY_HOLD): Note | undefined {
    return MAY_HOLD[what].test(this.#body()) ? this.#note() : undefined;
  }

  /** Players know no tags but those that they can read in the text. */
  tags(): string[] {
    const tags = this.pages.tags(this.row.tags);
    if (this.pages.reader.isGameMaster) return tags;
    return this.#keep('tags', () => {
      const written = new Set(this.#noteIfItHolds('tags')?.tags.map((tag) => tag.toLowerCase()));
      return tags.filter((tag) => written.has(tag.toLowerCase()));
    });
  }

  folder(): string {
    return this.pages.folder(this.row.folder_id);
  }

  #frontMatter(): Map<string, unknown> {
    return this.#keep('frontMatter', () => {
      const sql = 'SELECT front_matter FROM note_files WHERE entry_id = ?';
      const typed = this.pages.reader.store.value<string>(sql, this.row.id) ?? '';
      this.pages.budget.spend(FETCHING_STEPS + typed.length * PARSING_STEPS);
      return new Map(Object.entries(splitFrontMatter(typed).properties));
    });
  }

  /** That of the file that it came from, for as long as the game master knows it by that name. */
  fileName(): string {
    return this.#keep('fileName', () => {
      const { name } = this.row;
      const file = this.pages.reader.isGameMaster && this.row.file?.replace(/\.md$/i, '');
      if (!file || file === name) return name;
      const names: string[] = [name, ...JSON.parse(this.entry().aliases)];
      return names.includes(file) || names.map(nameKey).includes(nameKey(file)) ? file : name;
    });
  }

  path(): string {
    return `${this.folder()}/${this.fileName()}.md`.replace(/^\//, '');
  }

  outlinks(): Link[] {
    return this.#keep('outlinks', () => {
      const texts = [...this.#stored().map(({ value }) => value), this.#body()];
      const links = texts.flatMap(findLinks).flatMap((link) => this.pages.linkOf(link) ?? []);
      return uniqBy(links, ({ parts }) => parts.id ?? parts.name).map((link) =>
        link.with({ label: undefined, subpath: undefined }),
      );
    });
  }

  #inlinks(): Link[] {
    const pages = select(this.pages, { type: 'linksTo', text: `#${this.row.id}` });
    return sortedByName(pages.map(({ row, link }) => ({ name: row.name, link }))).map(
      ({ link }) => link,
    );
  }

  #reading(): Reading {
    return {
      link: this.link,
      path: () => this.path(),
      text: (stored) => this.pages.spelled(stored),
      value: (stored) => readValue(this.pages.spelled(stored), this.pages),
      linkOf: (link) => this.pages.linkOf(link),
    };
  }

  #properties(): Parameters<typeof fieldsFrom>[0] {
    return this.#stored().map(({ name, value }) => ({
      key: name,
      read: () => shaped(value, this.#frontMatter().get(name), this.#reading().value),
    }));
  }

  /** The fields of the entry, with those that are written in its text. */
  #written(): Fields {
    return this.#keep('written', () => {
      const inline = this.#noteIfItHolds('fields')?.fields ?? [];
      return fieldsFrom([...this.#properties(), ...inlineFields(inline, this.#reading())]);
    });
  }

  #items(note: Note | undefined, onlyTasks: boolean): Value {
    const items = note?.items.filter(({ status }) => !onlyTasks || status !== undefined) ?? [];
    this.pages.budget.spend(items.length * FETCHING_STEPS);
    return items.map((item) => itemFields(item, this.#reading()));
  }

  /** From the campaign's history, which is the game master's and goes back only so far. */
  #changed(which: 'min' | 'max'): Value {
    const { reader, budget } = this.pages;
    if (!reader.isGameMaster) return null;
    budget.spend(FETCHING_STEPS * 4);
    const at = reader.store.value<number | null>(
      `SELECT ${which}(at) FROM changes JOIN steps ON id = step_id
       WHERE table_name IN ('entries', 'bodies') AND key = +? AND NOT undone`,
      `[${this.row.id}]`,
    );
    return at ? this.pages.onWallClock(at) : null;
  }

  #aliases(): Value {
    return this.pages.reader.isGameMaster ? JSON.parse(this.entry().aliases) : [];
  }

  /** Only the values are kept, since the functions of thousands of pages would burden the garbage collector. */
  #fieldsOf(part: 'file' | 'unstored' | 'arbiter', readers: Readers, link?: Link): Fields {
    const get = (name: string): Value | undefined =>
      Object.hasOwn(readers, name)
        ? ((this.#kept[part] ??= {})[name] ??= readers[name]?.(this))
        : undefined;
    return new Fields(get, () => Object.keys(readers), link);
  }

  #arbiter(): Fields {
    return this.#fieldsOf('arbiter', ARBITER_FIELDS);
  }

  #picture(): Value | undefined {
    return this.#arbiter().get('picture') ?? undefined;
  }

  #own(): Fields {
    return this.#written().over(this.#fieldsOf('unstored', Page.#UNSTORED));
  }

  /** The user's own fields come before Arbiter's, which are also under `arbiter`. */
  #field(name: string): Value | undefined {
    if (name === 'file') return this.#fieldsOf('file', Page.#FILE, this.link);
    if (name === 'arbiter') return this.#arbiter();
    const own = this.#own().get(name);
    return own === undefined ? this.#arbiter().get(name) : own;
  }

  fields(): Fields {
    return (this.#kept.fields ??= new Fields(
      (name) => this.#field(name),
      () => uniq(['file', 'arbiter', ...this.#own().names(), ...this.#arbiter().names()]),
      this.link,
    ));
  }
}
