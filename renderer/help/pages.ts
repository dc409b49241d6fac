// The manual is the user's pages of docs/, so the app and the repository cannot disagree.
import { sortBy } from 'es-toolkit';
import { NOTICES_FILE } from '../../shared/contract/notices.ts';
import { parsePage } from './markdown.ts';

const sources = import.meta.glob<string>(
  [
    '../../docs/*.md',
    '!**/{adding-a-system,architecture,fault-tests,file-format,packaging,speed}.md',
  ],
  { query: '?raw', import: 'default', eager: true },
);

const FIRST_PART = 'Your campaign';
const LAST_PART = 'Files and the program';

/** In reading order. A page that is not named here joins the end of the first part. */
const PARTS: Record<string, string[]> = {
  [FIRST_PART]: [
    'manual',
    'writing',
    'people-and-powers',
    'time',
    'plots',
    'maps-and-tables',
    'at-the-table',
    'dice',
    'encounters',
    'deeds-and-the-clock',
  ],
  Rules: [
    'rule-systems',
    'sicarius',
    'sicarius-magic',
    'crossing-realms',
    'audit',
    'house-rules',
    'house-charts',
    'anima',
    'chivalry',
    'solar-magic',
    'energy-sorcery',
  ],
  [LAST_PART]: ['safety', 'import-and-export', 'roster-files', 'command-line', 'credits'],
};
const ORDER = Object.values(PARTS).flat();

export const pages = sortBy(
  Object.entries(sources).map(([path, source]) => {
    const name = path.replace(/^.*\/|\.md$/g, '');
    const [part] = Object.entries(PARTS).find(([, names]) => names.includes(name)) ?? [];
    return {
      ...parsePage(`${name}.md`, source),
      part: part ?? FIRST_PART,
      rank: part ? ORDER.indexOf(name) : ORDER.length,
    };
  }),
  ['rank'],
);

export const CONTENTS = [
  ...pages,
  { part: LAST_PART, file: NOTICES_FILE, title: 'Licence notices' },
];
