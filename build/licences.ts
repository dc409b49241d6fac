// Vite lists the libraries that each build bundles. This joins the lists into one page of notices.
import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy, sortBy, uniqBy } from 'es-toolkit';
import manifest from '../package.json' with { type: 'json' };
import { NOTICES_FILE } from '#shared/contract/notices.ts';
import { root } from './vite.ts';

interface Library {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

/** SQLite and sharp are shipped as they are, and the rest only in a Web Worker, so no build lists them. */
const UNLISTED = [
  'better-sqlite3',
  'sharp',
  'nspell',
  'is-buffer',
  'dictionary-en',
  'dictionary-en-gb',
];

function installed(name: string): Library {
  const folder = join(root, 'node_modules', name);
  const [licence = ''] = globSync('{LICENSE,license}', { cwd: folder });
  const { version }: Library = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return { name, version, text: readFileSync(join(folder, licence), 'utf8').trim() };
}

const notice = ({ identifier, text }: Library): string =>
  text ?? `Published under the licence ${identifier}, without a notice of its own.`;

export function gatherLicences(): void {
  const lists = globSync('dist/*/*licences.json', { cwd: root }).map((path) => join(root, path));
  const bundled = lists.flatMap((list): Library[] => JSON.parse(readFileSync(list, 'utf8')));
  const titleOf = ({ name, version }: Library): string => `${name} ${version}`;
  const libraries = sortBy(uniqBy([...bundled, ...UNLISTED.map(installed)], titleOf), ['name']);
  const sections = Object.entries(groupBy(libraries, notice)).map(
    ([text, sharing]) => `## ${sharing.map(titleOf).join(', ')}\n\n~~~~~~~~\n${text}\n~~~~~~~~\n`,
  );
  const opening = `# Licence notices\n\nArbiter ${manifest.version} includes these libraries and typefaces.\n`;
  writeFileSync(join(root, 'dist/renderer', NOTICES_FILE), [opening, ...sections].join('\n'));
  for (const list of lists) rmSync(list);
}
