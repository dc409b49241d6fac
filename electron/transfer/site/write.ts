import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KINDS_SHOWN_WHOLE } from '#shared/model/emblem.ts';
import { KINDS } from '#shared/model/kinds.ts';
import type { PlayerRef } from '#shared/model/reader.ts';
import { typedWords } from '#shared/markdown/links.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import { outlineOf } from '#electron/features/print/index.ts';
import { SITE_FOLDER } from '../assets.ts';
import type { AddFile } from '../exporting/disk.ts';
import type { ExportJob } from '../exporting/job.ts';
import { listPages } from '../exporting/lists.ts';
import { fileNames } from '../exporting/names.ts';
import { faceHtml } from './face.ts';
import { SiteFiles } from './files.ts';
import { ASSETS, contentsPage, layout, LIST_PAGES, searchPage, titled } from './layout.ts';
import { EntryPages } from './page.ts';
import { type IndexPage, writeSearchIndex } from './search.ts';

/** Every entry's page lies one folder down. */
const ROOT = '../';

function writePages(job: ExportJob, add: AddFile, index: IndexPage): void {
  const { context, reader, entries } = job;
  const files = fileNames(entries);
  const pathOf = ({ id, kind }: PlayerRef, spell: (name: string) => string = String): string =>
    `${KINDS[kind].list}/${spell(files.get(id) ?? '')}.html`;
  const hrefs = new Map(entries.map((entry) => [entry.id, pathOf(entry, encodeURIComponent)]));
  const hrefOf = (id: number): string => hrefs.get(id) ?? '';
  const attached = new SiteFiles(job.reader, add, files, ROOT);

  const pages = new EntryPages(reader, attached, (id) => hrefOf(id) && ROOT + hrefOf(id));

  context.each('Exporting', entries, ({ id, name }) => {
    const row = requireRow(context.store, id);
    const profile = outlineOf(reader, row);
    const { html, words } = pages.draw(row, profile);
    add(pathOf(row), layout(job, name, ROOT, html));
    index({ name, about: profile.subtitle, href: hrefOf(id) }, words);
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
    index({ name, about, href }, [typedWords(text.markdown)]);
  }
  add('index.html', contentsPage(job, hrefOf, faceOf, lists));
}

export function writeSite(job: ExportJob, add: AddFile): void {
  add(ASSETS.index, (write) =>
    writeSearchIndex(job.context, write, (index) => writePages(job, add, index)),
  );
  add('search.html', searchPage(job));
  for (const file of [ASSETS.style, ASSETS.script])
    add(file, readFileSync(join(SITE_FOLDER, file), 'utf8'));
}
