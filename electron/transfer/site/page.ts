import { unescape } from 'es-toolkit';
import { sheetsHtml } from '#shared/features/print/html.ts';
import { typedWords } from '#shared/markdown/links.ts';
import { escapeHtml, renderMarkdown } from '#shared/markdown/render.ts';
import { typeset } from '#shared/markdown/typeset.ts';
import { KINDS_SHOWN_WHOLE } from '#shared/model/emblem.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { formatLevel, leaningOf } from '#shared/model/levelScale.ts';
import type { StaticText } from '#shared/model/reader.ts';
import type { EntryRow } from '#electron/core/entries/read.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { filledFields, type Outline } from '#electron/features/print/index.ts';
import { staticBoard } from '#electron/features/boards/index.ts';
import { staticSvg } from '#shared/features/maps/drawing.ts';
import { staticMap } from '#electron/features/maps/index.ts';
import { connectionsOf } from '../exporting/appendix.ts';
import { plotOf } from '../exporting/plots.ts';
import { paragraphs } from '../markdown.ts';
import { faceHtml } from './face.ts';
import type { SiteFiles } from './files.ts';

/** Draws the pages of entries. `pathOf` gives an empty path for an entry that is not exported. */
export class EntryPages {
  readonly #reader: Reader;
  readonly #files: SiteFiles;
  readonly #pathOf: (id: number) => string;

  constructor(reader: Reader, files: SiteFiles, pathOf: (id: number) => string) {
    [this.#reader, this.#files, this.#pathOf] = [reader, files, pathOf];
  }

  prose({ markdown, pictures, ...targets }: StaticText): string {
    if (!markdown) return '';
    const html = renderMarkdown(markdown, {
      ...targets,
      pictures: this.#files.addresses(pictures, targets.refs),
      pathOf: this.#pathOf,
      standalone: true,
      typeset,
    });
    return `<div class="prose">${html}</div>`;
  }

  /** The markup of an entry's page, and the words by which it is found. */
  draw(row: EntryRow, profile: Outline): { html: string; words: string[] } {
    const reader = this.#reader;
    const words: string[] = [];
    // The words first, so that one parse serves both.
    const prose = (text: StaticText): string => {
      words.push(typedWords(text.markdown));
      return this.prose(text);
    };
    const body = prose(reader.text(reader.body(row.id), row.id));
    const tags: string[] = reader.isGameMaster ? JSON.parse(row.tags) : [];
    const facts = [...profile.facts];
    if (tags.length > 0) facts.push({ label: 'Tags', value: `#${tags.join(' #')}` });
    const details = [
      ...filledFields(reader, row.id).map(({ name, value }) => detailHtml(name, prose(value))),
      ...facts.map(({ label, value }) => detailHtml(label, escapeHtml(value))),
    ].join('');
    const sheets = sheetsHtml(profile.sheets);
    const appendix = reader.text(paragraphs(plotOf(reader, row), connectionsOf(reader, row)));
    const board = staticBoard(reader, row);
    const cards = board?.cards.map((card) => `<li>${prose(card)}</li>`).join('');
    const html = `${this.#masthead(row, profile)}
<div class="reading">
${this.#figure(row, profile)}${body}
${details && `<dl class="read-details">${details}</dl>`}
${board ? `<div class="wide">${board.drawing}<ol>${cards}</ol></div>` : ''}
${sheets}
${prose(appendix)}
</div>`;
    for (const { label, value } of facts) words.push(label, value);
    words.push(unescape(sheets.replace(/(?:<[^>]*>)+/g, ' ')));
    return { html, words };
  }

  #masthead(row: EntryRow, profile: Outline): string {
    const { name, kind, picture, level } = profile;
    const address = picture && !KINDS_SHOWN_WHOLE.includes(kind) && this.#files.picture(picture);
    const places = this.#reader.holders(row).map(({ id, name: place }) => {
      const path = this.#pathOf(id);
      return path ? `<a href="${escapeHtml(path)}">${escapeHtml(place)}</a>` : escapeHtml(place);
    });
    const leaning = leaningOf(level);
    return `<div class="masthead"${leaning ? ` data-leaning="${leaning}"` : ''}>
${address ? `<img src="${address}" alt="Picture of ${escapeHtml(name)}">` : faceHtml(profile)}
<div><h1>${escapeHtml(name)}</h1><p>${[KINDS[kind].name, ...places].join(' · ')}${level === null ? '' : ` <b>${formatLevel(level)}</b>`}</p></div>
</div>`;
  }

  #figure(row: EntryRow, { name, picture }: Outline): string {
    if (row.kind === 'file') return this.#files.offer(row.id, name);
    const map = staticMap(this.#reader, row);
    const address = map && picture && this.#files.picture(picture);
    if (!map || !address) return '';
    const pins = map.pins.map(
      (pin, index) =>
        `<b style="left:${pin.x * 100}%;top:${pin.y * 100}%" title="${escapeHtml(pin.name)}">${index + 1}</b>`,
    );
    const { width, height } = map.image;
    const drawing = `<svg viewBox="0 0 ${width} ${height}" style="position:absolute;inset:0" aria-hidden="true">${staticSvg(map)}</svg>`;
    return `<div class="map wide"><img src="${address}" alt="${escapeHtml(name)}">${drawing}${pins.join('')}</div>`;
  }
}

const detailHtml = (label: string, html: string): string =>
  `<dt>${escapeHtml(label)}</dt><dd>${html}</dd>`;
