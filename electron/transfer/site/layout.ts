import type { PlayerRef } from '#shared/model/reader.ts';
import { KIND_IDS, KINDS } from '#shared/model/kinds.ts';
import { sortedByName } from '#shared/text/fold.ts';
import { escapeHtml } from '#shared/markdown/render.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import type { ExportJob } from '../exporting/job.ts';
import type { ListPage } from '../exporting/lists.ts';

export const ASSETS = { style: 'site.css', script: 'site.js', index: 'index.js' };

export const LIST_PAGES = {
  Events: { href: 'time/events.html', about: 'By date' },
  Clues: { href: 'known/clues.html', about: 'What has come to light' },
};

/** Whatever a note holds, a page loads only the site's own files. */
const POLICY =
  "default-src 'none'; script-src 'self' file:; style-src 'self' file: 'unsafe-inline'; img-src 'self' file: data:; media-src 'self' file:; base-uri 'none'";

/** `root` leads from the page's folder to the site's. */
export function layout(
  { title, reader }: ExportJob,
  name: string,
  root: string,
  main: string,
): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeHtml(name === title ? name : `${name} · ${title}`)}</title>
<link rel="stylesheet" href="${root}${ASSETS.style}">
<header>
<a href="${root}index.html">${escapeHtml(title)}</a>
${reader.isGameMaster ? '<span class="warning">The game master’s copy, with secrets</span>' : ''}
<form role="search" action="${root}search.html"><input type="search" name="q" aria-label="Search" placeholder="Search"></form>
</header>
<main>
${main}
</main>
</html>
`;
}

/** The main part of a page that is about no one entry. */
export const titled = (title: string, html: string): string =>
  `<div class="masthead"><h1>${escapeHtml(title)}</h1></div>\n<div class="reading">${html}</div>`;

/** A longer list of the contents is names alone, so that the page still opens quickly. */
const MAX_FACES = 300;

export function contentsPage(
  job: ExportJob,
  hrefOf: (id: number) => string,
  faceOf: (entry: PlayerRef) => string,
  pages: ListPage[],
): string {
  const byKind = Object.groupBy(sortedByName(job.entries), ({ kind }) => kind);
  const item = (entry: PlayerRef, _index: number, all: PlayerRef[]): string =>
    `<li><a href="${escapeHtml(hrefOf(entry.id))}">${all.length > MAX_FACES ? '' : faceOf(entry)}${escapeHtml(entry.name)}</a></li>`;
  const lists = KIND_IDS.flatMap((kind) => {
    const entries = byKind[kind];
    const title = kind === 'custom' ? 'Other entries' : `${KINDS[kind].name}s`;
    return entries
      ? `<h2>${title} <small>${formatNumber(entries.length)}</small></h2>\n<ul class="faces wide">\n${entries.map(item).join('\n')}\n</ul>`
      : [];
  });
  for (const { name } of pages)
    lists.push(`<h2><a href="${LIST_PAGES[name].href}">${name}</a></h2>`);
  return layout(
    job,
    job.title,
    '',
    titled(job.title, lists.join('\n') || '<p>There is nothing here yet.</p>'),
  );
}

export function searchPage(job: ExportJob): string {
  const scripts = [ASSETS.index, ASSETS.script].map((file) => `<script src="${file}"></script>`);
  return layout(
    job,
    'Search',
    '',
    titled('Search', `<output>Search needs JavaScript.</output>\n<ol></ol>\n${scripts.join('\n')}`),
  );
}
