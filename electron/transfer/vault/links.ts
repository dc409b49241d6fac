import { unescape } from 'node:querystring';
import { asLabel, barAt, writeLink, writeNamedLink } from '#shared/markdown/links.ts';
import { findPointers, type Pointer } from '#shared/markdown/pointers.ts';
import { matchKey } from '#shared/text/fold.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import { defused } from '../markdown.ts';
import type { Report } from '../report.ts';
import { NOTE_FILE, PICTURE_FILE, baseOf, folderOf } from '../source/names.ts';
import { Finder } from './finder.ts';

const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

const secretMarks = (text: string): string => String(text.match(/%%|<!--|-->|\[!/g));

export interface Target {
  id: number;
  name: string;
  /** Its name was its opening heading, so a link to that heading leads to the whole. */
  titled?: boolean;
}

/** The note whose text is being read. */
export interface Place {
  id: number;
  path: string;
  /** Gathers its `#tags`. Left out for a note of Arbiter's own, whose front matter lists them. */
  tags?: string[];
  /** Gathers its links and pictures as they were typed. */
  typed?: string[];
  /** For a note of Arbiter's own: what it linked to when it was exported, by file name. */
  linked?: Map<string, Target>;
  /** For a note of Arbiter's own: the links that held no id, and stay so. */
  byName?: string[];
}

/** Arbiter wrote every link of it. */
const isOurs = ({ linked, typed }: Place): boolean => linked !== undefined && !typed;

interface Written {
  source: string;
  embed: boolean;
  target: string;
  label: string | undefined;
  bar(): string;
}

interface Vault {
  source: { paths: string[] };
  report: Report;
}
type Pictures = Pick<BatchBuilder, 'pictureFile'>;

/** Turns every form of link that Obsidian knows into the one that a campaign stores. */
export class Linker {
  /** By path. */
  readonly notes = new Map<string, Target>();
  readonly #task: Vault;
  readonly #builder: Pictures;
  readonly #finder: Finder;

  constructor(task: Vault, builder: Pictures) {
    this.#task = task;
    this.#builder = builder;
    this.#finder = new Finder(task.source.paths);
  }

  note(target: string): Target | undefined {
    return this.notes.get(this.#finder.find(target, '') ?? '');
  }

  /** The hash of the picture at a path. Pictures are moved often, so its base name will do. */
  picture(target: string, from: string): string | undefined {
    const folder = folderOf(from);
    const path = this.#finder.find(target, folder) ?? this.#finder.find(baseOf(target), folder);
    return path && PICTURE_FILE.test(path) ? this.#builder.pictureFile(path) : undefined;
  }

  convert(text: string, place: Place): string {
    const kept = (from: number, to?: number): string =>
      isOurs(place) ? text.slice(from, to) : defused(text.slice(from, to));
    let [result, done] = ['', 0];
    for (const pointer of findPointers(text)) {
      const source = text.slice(pointer.from, pointer.to);
      const converted = this.pointer(pointer, text, place);
      // A link that would lose a secret's mark stays as it is, or the secret would come open.
      if (converted === undefined || secretMarks(converted) !== secretMarks(source)) continue;
      place.typed?.push(source);
      result += kept(done, pointer.from) + converted;
      done = pointer.to;
    }
    return result + kept(done);
  }

  /** Undefined for what stays as it is. */
  pointer(pointer: Pointer, text: string, place: Place): string | undefined {
    const source = text.slice(pointer.from, pointer.to);
    if (place.byName?.includes(source)) return source;
    const { type, target, embed, label } = pointer;
    const bar = (): string => pointer.bar ?? barAt(text, pointer.from);
    if (type === 'entry') return this.#link({ source, embed, target, label, bar }, place);
    if (type === 'tag') place.tags?.push(target);
    else if (!HAS_SCHEME.test(target)) {
      const words = embed ? label : label?.replace(/[*`]/g, '');
      return this.#link({ source, embed, target: unescape(target), label: words, bar }, place);
    } else if (embed && !target.startsWith('picture:'))
      this.#task.report.list(
        'Pictures on the web are never loaded, and show as links in',
        baseOf(place.path),
      );
    return undefined;
  }

  #link(link: Written, place: Place): string {
    const { report } = this.#task;
    const hash = link.target.indexOf('#');
    const file = (hash < 0 ? link.target : link.target.slice(0, hash)).trim();

    const path = file
      ? this.#finder.find(file, folderOf(place.path), (guess) =>
          report.list('Links that could mean several notes lead to', guess),
        )
      : place.path;
    const target = this.notes.get(path ?? '') ?? place.linked?.get(file.normalize());
    const { label, embed } = link;
    // An embedded picture joins the note, unless Arbiter embedded it as a file that may be hidden.
    const meansFile = target && (!embed || place.linked?.has(file.normalize()));
    if (PICTURE_FILE.test(file) && !meansFile) return this.#pictureLink(file, link, place);
    const anchor = hash < 0 ? undefined : link.target.slice(hash + 1);
    if (target) {
      const isTitle = target.titled && anchor && matchKey(anchor) === matchKey(target.name);
      // A label that only makes up for the name of the file would not follow a rename.
      const isName = label === asLabel(target.name) && file !== target.name && (isTitle || !anchor);
      return writeLink({
        id: target.id,
        anchor: isTitle ? undefined : anchor,
        embed,
        label: isName ? undefined : label,
        bar: label ? link.bar() : undefined,
      });
    }
    const asTyped = link.source.endsWith(']]') && (isOurs(place) || !/[/#]/.test(link.target));
    // A link to a folder names no note.
    if (file.endsWith('/')) return link.source;
    if (asTyped && file) return link.source;
    return writeNamedLink({
      name: baseOf(file).replace(NOTE_FILE, ''),
      anchor,
      embed,
      label,
      bar: link.bar(),
    });
  }

  #pictureLink(file: string, { source, label = '' }: Written, place: Place): string {
    const hash = this.picture(file, place.path);
    if (hash) return `![${label}](picture:${hash})`;
    this.#task.report.list('Pictures that the vault lacks', file);
    return source.endsWith(']]')
      ? source
      : writeNamedLink({ name: baseOf(file), embed: true, label });
  }
}
