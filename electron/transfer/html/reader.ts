import { unescape } from 'node:querystring';
import type TurndownService from 'turndown';
import { IMPORT_LIMITS } from '#shared/features/transfer/commands.ts';
import { body } from '#shared/model/entry.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { barAt, writeLink } from '#shared/markdown/links.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import type { ImportTask } from '../reading.ts';
import { asSecret, defused, withoutSecretMarks } from '../markdown.ts';
import { converter, writeImage } from './converter.ts';
import { assertShallowHtml } from './nesting.ts';
import { mayHoldSecretTag } from './secrets.ts';

/** Stands in for a link while the text around it is escaped. From Unicode's private use area. */
const SLOT = /\uE000(\d+)\uE001/g;
const TAG = /<[a-z][^<>]*>/gi;
const EMBEDDED_PICTURE = /(?<=\bsrc=")data:image\/\w+;base64,([^"]*)/g;

/** A program's own marks within its HTML, such as links, and what each becomes given the bar that its place needs. */
export interface Marks {
  pattern: RegExp;
  write(match: string[], bar: string): string;
  /** Whether players must not read what it becomes, which then is hidden as HTML would be. */
  isSecret(match: string[]): boolean;
}

/** Turns HTML into the Markdown that a campaign stores. Nothing in it is run or fetched. */
export class HtmlReader {
  readonly #service: TurndownService;
  readonly #task: ImportTask;
  readonly #builder: BatchBuilder;
  readonly #marks: Marks;
  readonly #pictures: Map<string, string>;
  readonly #files = new Map<string, number | undefined>();

  constructor(task: ImportTask, builder: BatchBuilder, marks: Marks) {
    [this.#task, this.#builder, this.#marks] = [task, builder, marks];
    this.#pictures = task.source.picturesBy('base');
    this.#service = converter({
      image: (address, alt) => this.image(address, alt),
      leftOut: (tag) =>
        task.report.list('HTML that would run or load something is left out', `<${tag}>`),
    });
  }

  /** Two folders may each hold a "map.webp", so as much of the address counts as the source has. */
  #pathOf(address: string): string | undefined {
    const parts = unescape(address.replace(/\?.*/s, ''))
      .normalize()
      .split('/')
      .slice(-IMPORT_LIMITS.folderDepth);
    const endings = parts.map((_, index) => parts.slice(index).join('/'));
    return (
      endings.find((ending) => this.#task.source.has(ending)) ??
      this.#pictures.get(parts.at(-1) ?? '')
    );
  }

  /** A link to the file at an address, which becomes an entry known by `prefix` and its path. */
  attachment(address: string, prefix: string): string | undefined {
    const path = this.#pathOf(address);
    if (!path) return undefined;
    const id = this.#files.get(path) ?? this.#builder.addFile(path, { source: prefix + path });
    this.#files.set(path, id);
    return id ? writeLink({ id }) : undefined;
  }

  /** The hash of the picture at an address, if the source holds a file of that name. */
  picture(address: string | null | undefined): string | undefined {
    if (!address) return undefined;
    const path = this.#pathOf(address);
    if (!path) this.#task.report.list('Pictures that the source does not hold', address);
    return path && this.#builder.pictureFile(path);
  }

  image(address: string, alt: string): string {
    const hash = address.startsWith('picture:')
      ? address.slice('picture:'.length)
      : this.picture(address);
    return writeImage(address, alt, hash);
  }

  markdown(html: string | null | undefined): string {
    if (!html) return '';
    const light = html.replace(EMBEDDED_PICTURE, (_, base64: string) => {
      const hash = this.#builder.picture('inside a text', () => Buffer.from(base64, 'base64'));
      return hash ? `picture:${hash}` : '';
    });
    assertShallowHtml(parseOrRefuse(body, light));
    return this.#withMarks(this.#hideMarks(light), (text) => this.#service.turndown(text));
  }

  /** For a text that is Markdown already, and may hold the program's marks. */
  marked(markdown: string): string {
    const linked = this.#withMarks(markdown, defused);
    // HTML in Markdown shows as it is typed, with whatever it was meant to hide.
    return mayHoldSecretTag(this.#hideMarks(markdown)) ? asSecret(linked) : linked;
  }

  /** The words of a label that stood in HTML. */
  words(html: string | undefined): string | undefined {
    if (!html || mayHoldSecretTag(html)) return undefined;
    return withoutSecretMarks(
      /[<&]/.test(html)
        ? this.#service.turndown(html.replace(/<[^<>]*>/g, '')).replace(/\\(.)/g, '$1')
        : html,
    );
  }

  /** Nothing can be hidden inside a tag, such as in a picture's description, so there the mark is dropped. */
  #hideMarks(html: string): string {
    const hide = (text: string, wrap: (mark: string) => string): string =>
      text.replace(this.#marks.pattern, (...match: string[]) =>
        this.#marks.isSecret(match) ? wrap(match[0] ?? '') : (match[0] ?? ''),
      );
    return hide(
      html.replace(TAG, (tag) => hide(tag, () => '')),
      (mark) => `<span class="secret">${mark}</span>`,
    );
  }

  #withMarks(text: string, convert: (text: string) => string): string {
    const found: string[][] = [];
    const slotted = text.replace(
      this.#marks.pattern,
      (...match: string[]) => `\uE000${found.push(match) - 1}\uE001`,
    );
    return convert(slotted).replace(SLOT, (slot, index: string, at: number, markdown: string) => {
      const match = found[Number(index)];
      return match ? this.#marks.write(match, barAt(markdown, at)) : slot;
    });
  }
}
