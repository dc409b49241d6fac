import { memoize } from 'es-toolkit';
import { escapeHtml } from '#shared/markdown/render.ts';
import { SVG, withExtension } from '#shared/model/file.ts';
import type { StaticText } from '#shared/model/reader.ts';
import { fileOf } from '#electron/core/entries/files.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import type { AddFile } from '../exporting/folder.ts';
import { copyOf, pictureWriter } from '../exporting/pictures.ts';

/** A browser may open these as pages and run their scripts, so none is written as a file. */
const MAY_RUN = /^(?:\w*ht\w*|svgz?|x[ms]l|xslt|rss|atom|rdf|mml|)$/;

/** The pictures and attached files of a site. Each is written when it is first asked for. */
export class SiteFiles {
  readonly #reader: Reader;
  readonly #add: AddFile;
  readonly #root: string;
  readonly #writePicture: ReturnType<typeof pictureWriter>;
  readonly #names: Map<number, string>;

  /** `names` has a distinct one for each exported entry. `root` leads from a page to the site's top. */
  constructor(reader: Reader, add: AddFile, names: Map<number, string>, root: string) {
    [this.#reader, this.#add, this.#names, this.#root] = [reader, add, names, root];
    this.#writePicture = pictureWriter(reader, add);
  }

  /** An SVG stands inside the page, where it cannot be opened by itself. */
  picture(hash: string, root = this.#root): string | undefined {
    if (this.#reader.store.count('pictures WHERE hash = ? AND media_type = ?', hash, SVG))
      return this.#inline(hash, SVG);
    return this.#writePicture(hash)?.replace(/^/, root);
  }

  /** By hash, the address of each picture and file that a text shows or links to. */
  addresses(pictures: string[], refs: StaticText['refs']): Record<string, string> {
    const files = Object.entries(refs).flatMap(([id, { file }]) =>
      file && file.view !== 'picture' ? [[file.hash, this.#file(Number(id))]] : [],
    );
    const shown = pictures.map((hash) => [hash, this.picture(hash)]);
    return Object.fromEntries([...files, ...shown].filter(([, address]) => address));
  }

  /** What the page of a file offers. */
  offer(id: number, name: string): string {
    const file = fileOf(this.#reader.store, id);
    if (!file) return '';
    const { hash, view, extension } = file;
    const written = view === 'picture' ? this.picture(hash) : this.#file(id);
    const address = escapeHtml(written ?? this.#inline(hash, 'application/octet-stream'));
    const parts = {
      picture: `<img src="${address}" alt="${escapeHtml(name)}">`,
      pdf: `<a href="${address}">Open the PDF</a>`,
      audio: `<audio controls preload="none" src="${address}"></audio>`,
      video: `<video controls preload="none" src="${address}"></video>`,
      other: '',
    };
    const saved = escapeHtml(withExtension(name, extension));
    return `<div class="prose"><p>${parts[view]}</p><p><a href="${address}" download="${saved}">Save a copy</a></p></div>`;
  }

  #inline(hash: string, mediaType: string): string {
    return `data:${mediaType};base64,${this.#reader.encodedPicture(hash)?.base64 ?? ''}`;
  }

  readonly #file = memoize((id: number): string | undefined => {
    const [file, name] = [fileOf(this.#reader.store, id), this.#names.get(id)];
    if (!file || !name || MAY_RUN.test(file.extension)) return undefined;
    // A folder each, since "Atlas" and "Atlas.pdf" would be saved under one name.
    const path = ['Attachments', name, withExtension(name, file.extension)];
    this.#add(path.join('/'), copyOf(this.#reader, file.hash));
    return this.#root + path.map(encodeURIComponent).join('/');
  });
}
