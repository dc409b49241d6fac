import { unescape, zip } from 'es-toolkit';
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
import { filledFields, type Outline, outlineOf } from '#electron/features/print/index.ts';
import { staticBoard } from '#electron/features/boards/index.ts';
import { staticSvg } from '#shared/features/maps/drawing.ts';
import { staticMap } from '#electron/features/maps/index.ts';
import { connectionsOf } from '../exporting/appendix.ts';
import { plotOf } from '../exporting/plots.ts';
import { paragraphs } from '../markdown.ts';
import { faceHtml } from './face.ts';
import type { SiteFiles } from './files.ts';

/** Markup, and the words by which it is found. */
interface Drawn {
  html: string;
  words: string;
}

type Summary = Omit<Outline, 'sheets'>;

interface Head {
  row: EntryRow;
  outline: Summary;
  sheets: Drawn;
}

interface Page extends Drawn {
  outline: Summary;
}

function drawSheets(sheets: Outline['sheets']): Drawn {
  const html = sheetsHtml(sheets);
  return { html, words: unescape(html.replace(/(?:<[^>]*>)+/g, ' ')) };
}

/** Draws the pages of entries. `pathOf` gives an empty path for an entry that is not exported. */
export class EntryPages {
  readonly #reader: Reader;
  readonly #files: SiteFiles;
  readonly #pathOf: (id: number) => string;

  constructor(reader: Reader, files: SiteFiles, pathOf: (id: number) => string) {
    [this.#reader, this.#files, this.#pathOf] = [reader, files, pathOf];
  }

  prose({ markdown, pictures, ...targets }: StaticText): Drawn {
    if (!markdown) return { html: '', words: '' };
    // The words first, so that one parse serves both.
    const words = typedWords(markdown);
    const html = renderMarkdown(markdown, {
      ...targets,
      pictures: this.#files.addresses(pictures, targets.refs),
      pathOf: this.#pathOf,
      standalone: true,
      typeset,
    });
    return { html: `<div class="prose">${html}</div>`, words };
  }

  /** Draws a run of entries, stage by stage. */
  draw(rows: EntryRow[]): Page[] {
    const reader = this.#reader;
    // A stat block's workings are large, so each is drawn and let go at once.
    const heads = rows.map((row) => {
      const { sheets, ...outline } = outlineOf(reader, row);
      return { row, outline, sheets: drawSheets(sheets) };
    });
    const stored = rows.map((row) => ({
      id: row.id,
      body: reader.body(row.id),
      appendix: paragraphs(plotOf(reader, row), connectionsOf(reader, row)),
    }));
    const bodies = stored.map(({ id, body }) => this.prose(reader.text(body, id)));
    const appendices = stored.map(({ appendix }) => this.prose(reader.text(appendix)));
    return zip(heads, bodies, appendices).map((parts) => this.#page(...parts));
  }

  #page({ row, outline, sheets }: Head, body: Drawn, appendix: Drawn): Page {
    const reader = this.#reader;
    const words = [body.words, sheets.words, appendix.words];
    const prose = (text: StaticText): string => {
      const drawn = this.prose(text);
      words.push(drawn.words);
      return drawn.html;
    };
    const tags: string[] = reader.isGameMaster ? JSON.parse(row.tags) : [];
    const facts = [...outline.facts];
    if (tags.length > 0) facts.push({ label: 'Tags', value: `#${tags.join(' #')}` });
    const details = [
      ...filledFields(reader, row.id).map(({ name, value }) => detailHtml(name, prose(value))),
      ...facts.map(({ label, value }) => detailHtml(label, escapeHtml(value))),
    ].join('');
    const board = staticBoard(reader, row);
    const cards = board?.cards.map((card) => `<li>${prose(card)}</li>`).join('');
    const html = `${this.#masthead(row, outline)}
<div class="reading">
${this.#figure(row, outline)}${body.html}
${details && `<dl class="read-details">${details}</dl>`}
${board ? `<div class="wide">${board.drawing}<ol>${cards}</ol></div>` : ''}
${sheets.html}
${appendix.html}
</div>`;
    for (const { label, value } of facts) words.push(label, value);
    return { outline, html, words: words.join(' ') };
  }

  #masthead(row: EntryRow, profile: Summary): string {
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

  #figure(row: EntryRow, { name, picture }: Summary): string {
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
