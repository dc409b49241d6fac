import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KINDS_SHOWN_WHOLE } from '#shared/model/emblem.ts';
import { KINDS } from '#shared/model/kinds.ts';
import type { PlayerRef } from '#shared/model/reader.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import { SITE_FOLDER } from '../assets.ts';
import type { Folder } from '../exporting/folder.ts';
import { type ExportJob, inRuns } from '../exporting/job.ts';
import { listPages } from '../exporting/lists.ts';
import { fileNames } from '../exporting/names.ts';
import { faceHtml } from './face.ts';
import { SiteFiles } from './files.ts';
import { ASSETS, contentsPage, layout, LIST_PAGES, searchPage, titled } from './layout.ts';
import { EntryPages } from './page.ts';

/** Every entry's page lies one folder down. */
const ROOT = '../';

export function writeSite(job: ExportJob, { add, indexPage, addSearchIndex }: Folder): void {
  const { context, reader, entries } = job;
  const files = fileNames(entries);
  const pathOf = ({ id, kind }: PlayerRef, spell: (name: string) => string = String): string =>
    `${KINDS[kind].list}/${spell(files.get(id) ?? '')}.html`;
  const hrefs = new Map(entries.map((entry) => [entry.id, pathOf(entry, encodeURIComponent)]));
  const hrefOf = (id: number): string => hrefs.get(id) ?? '';
  const attached = new SiteFiles(job.reader, add, files, ROOT);

  const pages = new EntryPages(reader, attached, (id) => hrefOf(id) && ROOT + hrefOf(id));

  inRuns(
    job,
    (rows) => pages.draw(rows),
    ({ outline, html, words }) => {
      const { id, name, subtitle } = outline;
      add(pathOf(outline), layout(job, name, ROOT, html));
      indexPage({ name, about: subtitle, href: hrefOf(id) }, words);
    },
  );

  const faceOf = (entry: PlayerRef): string => {
    const picture =
      !KINDS_SHOWN_WHOLE.includes(entry.kind) && requireRow(context.store, entry.id).picture;
    return faceHtml(entry, picture ? attached.picture(picture, '') : undefined);
  };

  const lists = listPages(job);
  for (const { name, markdown } of lists) {
    const { href, about } = LIST_PAGES[name];
    const { html, words } = pages.prose(reader.text(markdown));
    add(href, layout(job, name, ROOT, titled(name, html)));
    indexPage({ name, about, href }, words);
  }
  addSearchIndex(ASSETS.index);
  add('index.html', contentsPage(job, hrefOf, faceOf, lists));
  add('search.html', searchPage(job));
  for (const file of [ASSETS.style, ASSETS.script])
    add(file, readFileSync(join(SITE_FOLDER, file), 'utf8'));
}
