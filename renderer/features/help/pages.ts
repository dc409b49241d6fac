// The manual is docs/manual/, so the app and the repository cannot disagree.
import { mapKeys } from 'es-toolkit';
import { NOTICES_FILE } from '#shared/contract/notices.ts';
import { linksOf, type Page, parsePage } from './markdown.ts';

const sources = mapKeys(
  import.meta.glob<string>('../../../docs/manual/*.md', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
  (_, path) => path.replace(/^.*\//, ''),
);

const CONTENTS_FILE = 'README.md';

const readPage = (file: string): Page => parsePage(file, sources[file] ?? '');

/** Each `##` heading of the contents page names a part, and the links below it are its pages. */
const parts = (sources[CONTENTS_FILE] ?? '')
  .split(/^(?=## )/m)
  .slice(1)
  .map((section) => parsePage(CONTENTS_FILE, section));

/** In reading order, from the contents page on. */
export const pages = [
  { ...readPage(CONTENTS_FILE), part: parts[0]?.title ?? '' },
  ...parts.flatMap((part) =>
    linksOf(part).map(({ place }) => ({ ...readPage(place), part: part.title })),
  ),
];

export const CONTENTS = [
  ...pages,
  { part: parts.at(-1)?.title ?? '', file: NOTICES_FILE, title: 'Licence notices' },
];
