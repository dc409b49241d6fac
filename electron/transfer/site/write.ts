import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KINDS_SHOWN_WHOLE } from '#shared/model/emblem.ts';
import { KINDS } from '#shared/model/kinds.ts';
import type { PlayerRef } from '#shared/model/reader.ts';
import { typedWords } from '#shared/markdown/links.ts';
import { SITE_INDEX, SiteIndexer } from '#shared/text/siteSearch.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import { profileOf } from '#electron/features/print/index.ts';
import { SITE_FOLDER } from '../assets.ts';
import type { AddFile } from '../exporting/disk.ts';
import type { ExportJob } from '../exporting/job.ts';
import { listPages } from '../exporting/lists.ts';
import { fileNames } from '../exporting/names.ts';
import { faceHtml } from './face.ts';
import { SiteFiles } from './files.ts';
import { ASSETS, contentsPage, layout, LIST_PAGES, searchPage, titled } from './layout.ts';
import { EntryPages } from './page.ts';

/** Every entry's page lies one folder down. */
const ROOT = '../';

export function writeSite(job: ExportJob, add: AddFile): void {
  const { context, reader, entries } = job;
  const files = fileNames(entries);
  const paths = new Map(
    entries.map(({ id, kind }) => [id, `${KINDS[kind].list}/${files.get(id)}.html`]),
  );
  const hrefOf = (id: number): string =>
    paths.get(id)?.split('/').map(encodeURIComponent).join('/') ?? '';
  const attached = new SiteFiles(job.reader, add, files, ROOT);

  const pages = new EntryPages(reader, attached, (id) => hrefOf(id) && ROOT + hrefOf(id));

  const search = new SiteIndexer();
  context.each('Exporting', entries, ({ id, name }) => {
    const row = requireRow(context.store, id);
    const profile = profileOf(reader, row, { compact: false });
    const { html, words } = pages.draw(row, profile);
    add(paths.get(id) ?? '', layout(job, name, ROOT, html));
    search.add({ name, about: profile.subtitle, href: hrefOf(id) }, words);
  });

  const faceOf = (entry: PlayerRef): string => {
    const picture =
      !KINDS_SHOWN_WHOLE.includes(entry.kind) && requireRow(context.store, entry.id).picture;
    return faceHtml(entry, picture ? attached.picture(picture, '') : undefined);
  };

  const lists = listPages(job);
  for (const { name, markdown } of lists) {
    const [text, { href, about }] = [reader.text(markdown), LIST_PAGES[name]];
    add(href, layout(job, name, ROOT, titled(name, pages.prose(text))));
    search.add({ name, about, href }, typedWords(text.markdown));
  }
  add('index.html', contentsPage(job, hrefOf, faceOf, lists));
  add('search.html', searchPage(job));
  add(ASSETS.index, `var ${SITE_INDEX} = ${JSON.stringify(JSON.stringify(search))};\n`);
  for (const file of [ASSETS.style, ASSETS.script])
    add(file, readFileSync(join(SITE_FOLDER, file)));
}
