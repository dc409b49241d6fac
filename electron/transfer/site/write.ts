import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StaticText } from '#shared/model/reader.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { typedWords } from '#shared/markdown/links.ts';
import { escapeHtml, renderMarkdown } from '#shared/markdown/render.ts';
import { typeset } from '#shared/markdown/typeset.ts';
import { SITE_INDEX, SiteIndexer } from '#shared/text/siteSearch.ts';
import { staticBoard } from '#electron/features/boards/index.ts';
import { staticMap } from '#electron/features/maps/index.ts';
import { SITE_FOLDER } from '../assets.ts';
import { escapeMarkdown } from '../markdown.ts';
import type { AddFile } from '../exporting/disk.ts';
import type { ExportJob } from '../exporting/job.ts';
import { listPages } from '../exporting/lists.ts';
import { fileNames } from '../exporting/names.ts';
import { eachPage, type Page } from '../exporting/pages.ts';
import { SiteFiles } from './files.ts';
import { ASSETS, contentsPage, layout, LIST_PAGES, searchPage } from './layout.ts';

/** Every entry's page lies one folder down. */
const ROOT = '../';

export function writeSite(job: ExportJob, add: AddFile): void {
  const { reader, entries } = job;
  const files = fileNames(entries);
  const paths = new Map(
    entries.map(({ id, kind }) => [id, `${KINDS[kind].list}/${files.get(id)}.html`]),
  );
  const hrefOf = (id: number): string =>
    paths.get(id)?.split('/').map(encodeURIComponent).join('/') ?? '';
  const attached = new SiteFiles(job.context.store, add, files, ROOT);

  const html = ({ markdown, pictures, ...targets }: StaticText): string =>
    '<div class="prose">' +
    renderMarkdown(markdown, {
      ...targets,
      pictures: attached.addresses(pictures, targets.refs),
      pathOf: (id) => hrefOf(id) && ROOT + hrefOf(id),
      standalone: true,
      typeset,
    }) +
    '</div>';

  const figure = ({ row, profile }: Page): string => {
    if (row.kind === 'file') return attached.offer(row.id, profile.name);
    const path = profile.picture && attached.picture(profile.picture);
    if (!path) return '';
    const map = staticMap(reader, row);
    const image = `<img${map ? '' : ' class="portrait"'} src="${path}" alt="${escapeHtml(profile.name)}">`;
    const pins = map?.pins.map(
      ({ x, y, name }, index) =>
        `<b style="left:${x * 100}%;top:${y * 100}%" title="${escapeHtml(name)}">${index + 1}</b>`,
    );
    return pins ? `<div class="map">${image}${pins.join('')}</div>` : image;
  };

  const search = new SiteIndexer();
  eachPage(job, (page) => {
    const { id, name, subtitle, fields, body } = page.profile;
    const tags: string[] = reader.isGameMaster ? JSON.parse(page.row.tags) : [];
    const about = [subtitle, ...tags.map((tag) => `#${tag}`)].join(' · ');
    const rows = fields.map(
      (field) => `<dt>${escapeHtml(field.name)}</dt><dd>${html(field.value)}</dd>`,
    );
    const appendix = reader.text(page.appendix);
    const board = staticBoard(reader, page.row);
    const main = [
      `<p class="about">${escapeHtml(about)}</p>`,
      figure(page),
      rows.length > 0 ? `<dl>${rows.join('')}</dl>` : '',
      html(body),
      board
        ? `${board.drawing}<ol>${board.cards.map((card) => `<li>${html(card)}</li>`).join('')}</ol>`
        : '',
      html(appendix),
    ];
    add(paths.get(id) ?? '', layout(job, name, ROOT, main.join('\n')));
    const texts = [
      body.markdown,
      ...fields.map(({ value }) => value.markdown),
      ...(board?.cards ?? []).map(({ markdown }) => markdown),
      appendix.markdown,
      ...tags.map(escapeMarkdown),
    ];
    search.add({ name, about: subtitle, href: hrefOf(id) }, typedWords(texts.join('\n')));
  });

  const lists = listPages(job);
  for (const { name, markdown } of lists) {
    const [text, { href, about }] = [reader.text(markdown), LIST_PAGES[name]];
    add(href, layout(job, name, ROOT, html(text)));
    search.add({ name, about, href }, typedWords(text.markdown));
  }
  add('index.html', contentsPage(job, hrefOf, lists));
  add('search.html', searchPage(job));
  add(ASSETS.index, `var ${SITE_INDEX} = ${JSON.stringify(JSON.stringify(search))};\n`);
  for (const file of [ASSETS.style, ASSETS.script])
    add(file, readFileSync(join(SITE_FOLDER, file)));
}
