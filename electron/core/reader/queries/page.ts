import { once, uniq, uniqBy } from 'es-toolkit';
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
import { nameKey } from '#shared/text/fold.ts';
import { bodyOf, type EntryRow } from '../../entries/read.ts';
import type { NoteFile } from '../../tables.ts';
import { arbiterFields } from './arbiterFields.ts';
import type { Pages } from './pages.ts';
import { select } from './select.ts';

/** Fetching a row from the file costs about this many steps. */
export const FETCHING_STEPS = 15;

/** "a/b" is also "a". */
const withParents = (tag: string): string[] =>
  tag.split('/').map((_, depth, parts) => parts.slice(0, depth + 1).join('/'));

const hashed = (tags: string[]): string[] => uniq(tags).map((tag) => `#${tag}`);

/** An entry as a query sees it. Nothing is read until it is asked for, and then only through the reader. */
export class Page {
  readonly row: EntryRow;
  readonly link: Link;
  readonly #pages: Pages;

  constructor(row: EntryRow, pages: Pages) {
    this.row = row;
    this.link = new Link({ id: row.id, name: row.name });
    this.#pages = pages;
  }

  #body = once((): string => this.#pages.open(bodyOf(this.#pages.reader.store, this.row.id)));

  #stored = once(() => {
    this.#pages.budget.spend(FETCHING_STEPS);
    return this.#pages.reader.fields(this.row.id, (value) => this.#pages.open(value));
  });

  #note = once((): Note => {
    this.#pages.budget.spend(this.#body().length * PARSING_STEPS);
    return readNote(this.#body());
  });

  #noteIfItHolds = (what: keyof typeof MAY_HOLD): Note | undefined =>
    MAY_HOLD[what].test(this.#body()) ? this.#note() : undefined;

  /** Players know no tags but those that they can read in the text. */
  tags = once((): string[] => {
    const tags: string[] = JSON.parse(this.row.tags);
    if (this.#pages.reader.isGameMaster) return tags;
    const written = new Set(this.#noteIfItHolds('tags')?.tags.map((tag) => tag.toLowerCase()));
    return tags.filter((tag) => written.has(tag.toLowerCase()));
  });

  folder = (): string => this.#pages.folder(this.row.folder_id);

  #imported = once(() => {
    this.#pages.budget.spend(FETCHING_STEPS);
    return this.#pages.reader.store.row<Pick<NoteFile, 'name' | 'front_matter'>>(
      'SELECT name, front_matter FROM note_files WHERE entry_id = ?',
      this.row.id,
    );
  });

  #frontMatter = once(() => {
    const typed = this.#imported()?.front_matter ?? '';
    this.#pages.budget.spend(typed.length * PARSING_STEPS);
    return new Map(Object.entries(splitFrontMatter(typed).properties));
  });

  /** That of the file that it came from, for as long as the game master knows it by that name. */
  fileName = once((): string => {
    const { name, aliases } = this.row;
    const file = this.#pages.reader.isGameMaster && this.#imported()?.name.replace(/\.md$/i, '');
    const names: string[] = [name, ...JSON.parse(aliases)];
    return file && names.map(nameKey).includes(nameKey(file)) ? file : name;
  });

  path = (): string => `${this.folder()}/${this.fileName()}.md`.replace(/^\//, '');

  outlinks = once((): Link[] => {
    const texts = [...this.#stored().map(({ value }) => value), this.#body()];
    const links = texts.flatMap(findLinks).flatMap((link) => this.#pages.linkOf(link) ?? []);
    return uniqBy(links, ({ parts }) => parts.id ?? parts.name).map((link) =>
      link.with({ label: undefined, subpath: undefined }),
    );
  });

  #reading = once((): Reading => ({
    link: this.link,
    path: this.path,
    text: (stored) => this.#pages.spelled(stored),
    value: (stored) => readValue(this.#pages.spelled(stored), this.#pages),
    linkOf: (link) => this.#pages.linkOf(link),
  }));

  #properties = (): Parameters<typeof fieldsFrom>[0] =>
    this.#stored().map(({ name, value }) => ({
      key: name,
      read: () => shaped(value, this.#frontMatter().get(name), this.#reading().value),
    }));

  /** The fields of the entry, with those that are written in its text. */
  #written = once((): Fields => {
    const inline = this.#noteIfItHolds('fields')?.fields ?? [];
    return fieldsFrom([...this.#properties(), ...inlineFields(inline, this.#reading())]);
  });

  #items(note: Note | undefined, onlyTasks: boolean): Value {
    const items = note?.items.filter(({ status }) => !onlyTasks || status !== undefined) ?? [];
    this.#pages.budget.spend(items.length * FETCHING_STEPS);
    return items.map((item) => itemFields(item, this.#reading()));
  }

  /** From the campaign's history, which is the game master's and goes back only so far. */
  #changed(which: 'min' | 'max'): Value {
    const { reader, budget } = this.#pages;
    if (!reader.isGameMaster) return null;
    budget.spend(FETCHING_STEPS * 4);
    const at = reader.store.value<number | null>(
      `SELECT ${which}(at) FROM changes JOIN steps ON id = step_id
       WHERE table_name IN ('entries', 'bodies') AND key = +? AND NOT undone`,
      `[${this.row.id}]`,
    );
    return at ? this.#pages.onWallClock(at) : null;
  }

  #aliases = (): Value => (this.#pages.reader.isGameMaster ? JSON.parse(this.row.aliases) : []);

  #file(): Fields {
    const day = (time: 'ctime' | 'mtime'): Value => {
      const date = file.get(time);
      return date instanceof DateTime ? date.startOf('day') : null;
    };
    const properties = (): Value => fieldsFrom(this.#properties());
    const inlinks = (): Value =>
      select(this.#pages, { type: 'linksTo', text: `#${this.row.id}` }).map(({ link }) => link);
    const file: Fields = Fields.lazy(
      {
        name: this.fileName,
        basename: this.fileName,
        folder: this.folder,
        path: this.path,
        ext: () => 'md',
        link: () => this.link,
        size: () => Buffer.byteLength(this.#body()),
        ctime: () => this.#changed('min'),
        mtime: () => this.#changed('max'),
        cday: () => day('ctime'),
        mday: () => day('mtime'),
        day: () =>
          dateInName(this.fileName()) ??
          asList(this.#written().get('date') ?? null).find((date) => typeOf(date) === 'date'),
        tags: () => hashed(this.tags().flatMap(withParents)),
        etags: () => hashed(this.tags()),
        aliases: this.#aliases,
        outlinks: this.outlinks,
        links: this.outlinks,
        inlinks,
        backlinks: inlinks,
        embeds: () => findPictures(this.#body()).map(({ hash }) => writePicture(hash)),
        tasks: () => this.#items(this.#noteIfItHolds('tasks'), true),
        lists: () => this.#items(this.#note(), false),
        frontmatter: properties,
        properties,
      },
      this.link,
    );
    return file;
  }

  /** The user's own fields come before Arbiter's, which are also under `arbiter`. */
  fields = once((): Fields => {
    const arbiter = once(() => arbiterFields(this.row, this.#pages));
    const fixed = Fields.lazy({ file: () => this.#file(), arbiter }, this.link);
    const picture = (): Value | undefined => arbiter().get('picture') ?? undefined;
    // An import makes no fields of these keys.
    const fromFrontMatter = Fields.lazy({
      image: picture,
      portrait: picture,
      cover: picture,
      banner: picture,
      tags: () => (this.tags().length > 0 ? this.tags() : undefined),
      aliases: this.#aliases,
      type: () => this.row.kind,
    });
    return fixed.over(deferred(this.#written)).over(fromFrontMatter).over(deferred(arbiter));
  });
}

const deferred = (fields: () => Fields): Fields =>
  new Fields(
    (name) => fields().get(name),
    () => fields().names(),
  );
