import { unescape } from 'node:querystring';
import { asLabel, barAt, writeLink, writeNamedLink } from '#shared/markdown/links.ts';
import { findPointers, type Pointer } from '#shared/markdown/pointers.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import type { ImportTask } from '../reading.ts';
import { NOTE_FILE, PICTURE_FILE, baseOf, folderOf } from '../source/names.ts';
import { Finder } from './finder.ts';

const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

/** In code, another program's `[[#1]]` must not pass for a link to the entry with that id. */
const defused = (text: string): string => text.replace(/\[\[#(?=\d)/g, '[[# ');
const secretMarks = (text: string): string => String(text.match(/%%|<!--|-->|\[!/g));

export interface Target {
  id: number;
  name: string;
}

/** The note whose text is being read. */
export interface Place {
  id: number;
  path: string;
  /** Gathers its `#tags`. Left out for a note of Arbiter's own, whose front matter lists them. */
  tags?: string[];
  /** For a note of Arbiter's own: what it linked to when it was exported, by file name. */
  linked?: Map<string, Target>;
}

interface Written {
  source: string;
  embed: boolean;
  target: string;
  label: string | undefined;
  bar(): string;
}

/** Turns every form of link that Obsidian knows into the one that a campaign stores. */
export class Linker {
  /** By path. */
  readonly notes = new Map<string, Target>();
  readonly #task: ImportTask;
  readonly #builder: BatchBuilder;
  readonly #finder: Finder;

  constructor(task: ImportTask, builder: BatchBuilder) {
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
      place.linked ? text.slice(from, to) : defused(text.slice(from, to));
    let [result, done] = ['', 0];
    for (const pointer of findPointers(text)) {
      const source = text.slice(pointer.from, pointer.to);
      const converted = this.#pointer(pointer, source, text, place);
      // A link that would lose a secret's mark stays as it is, or the secret would come open.
      if (converted === undefined || secretMarks(converted) !== secretMarks(source)) continue;
      result += kept(done, pointer.from) + converted;
      done = pointer.to;
    }
    return result + kept(done);
  }

  #pointer(pointer: Pointer, source: string, text: string, place: Place): string | undefined {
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
    if (PICTURE_FILE.test(file)) return this.#pictureLink(file, link, place);

    const path = file
      ? this.#finder.find(file, folderOf(place.path), (guess) =>
          report.list('Links that could mean several notes lead to', guess),
        )
      : place.path;
    const target = this.notes.get(path ?? '') ?? place.linked?.get(file.normalize());
    let { label, embed } = link;
    if (hash >= 0) {
      // An entry is linked and embedded whole, so the heading lives on as the label.
      const heading = link.target.slice(hash + 1).replace(/^\^.*/, '');
      label ||= heading && [baseOf(file), heading].filter(Boolean).join(' › ');
      if (embed) report.list('Embeds of a part of a note become links in', baseOf(place.path));
      embed = false;
    }
    if (target) {
      // Our export labels a link with its entry's name wherever the file had to be named otherwise.
      if (place.linked && label === asLabel(target.name) && file !== target.name) label = undefined;
      return writeLink({ id: target.id, embed, label, bar: label ? link.bar() : undefined });
    }
    const asTyped = link.source.endsWith(']]') && (place.linked || !/[/#]/.test(link.target));
    if (asTyped && file) return link.source;
    return writeNamedLink({
      name: baseOf(file).replace(NOTE_FILE, ''),
      embed,
      label,
      bar: link.bar(),
    });
  }

  #pictureLink(file: string, { source, label = '' }: Written, place: Place): string {
    const hash = this.picture(file, place.path);
    if (hash) return `![${label.replace(/(?:^|\\?\|)\d+(?:x\d+)?$/, '')}](picture:${hash})`;
    this.#task.report.list('Pictures that the vault lacks', file);
    return source.endsWith(']]')
      ? source
      : writeNamedLink({ name: baseOf(file), embed: true, label });
  }
}
