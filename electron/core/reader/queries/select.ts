// An index gives the entries that a source may hold, and then each is checked as its reader sees it.
import { intersection, union } from 'es-toolkit';
import type { Link } from '#shared/expression/values.ts';
import { type Kind, KIND_IDS, KINDS, LISTS } from '#shared/model/kinds.ts';
import { lyingWithin } from '#shared/queries/fields.ts';
import type { Source } from '#shared/queries/query.ts';
import { Refusal } from '#shared/refusal.ts';
import { nameKey } from '#shared/text/fold.ts';
import { findChildFolder, FOLDERS_WITHIN, folderTrail } from '../../entries/folders.ts';
import { LISTED } from '../../file/store.ts';
import { sortValue } from '../../indexes/valueRows.ts';
import { foldersTable } from '../../tables.ts';
import { type Page, type PageRow } from './page.ts';
import type { Pages } from './pages.ts';

/** Of places within places. It ends a circle in a file that was edited by other means. */
const MAX_DEPTH = 1000;

interface Selection {
  /** All that it may hold, whether or not the reader knows them. Undefined stands for every entry. */
  ids: number[] | undefined;
  holds(page: Page): boolean;
}

const NONE: Selection = { ids: [], holds: () => false };

function idsOf({ reader, budget }: Pages, sql: string, ...parameters: unknown[]): number[] {
  const ids = reader.store.values<number>(sql, ...parameters);
  budget.spend(20 + ids.length);
  return ids;
}

function tagged(pages: Pages, tag: string): Selection {
  const start = sortValue(tag);
  const ids = idsOf(
    pages,
    `SELECT entry_id FROM index_keys k CROSS JOIN index_values ON key_id = k.id
     WHERE list IN ${LISTED} AND key = 'tags' AND value BETWEEN ? AND ?`,
    JSON.stringify(LISTS),
    start,
    `${sortValue(`${tag}/`)}\uFFFF`,
  );
  const isMeant = lyingWithin(tag);
  return { ids, holds: (page) => page.tags().some(isMeant) };
}

function ofKind(pages: Pages, word: string): Selection {
  const isMeant = (id: Kind): boolean => [id, KINDS[id].name].map(nameKey).includes(nameKey(word));
  const kind = KIND_IDS.find(isMeant);
  if (!kind) throw new Refusal(`"${word}" is not a kind. The kinds are ${KIND_IDS.join(', ')}.`);
  const ids = idsOf(pages, 'SELECT id FROM entries WHERE kind = ?', kind);
  return { ids, holds: ({ row }) => row.kind === kind };
}

/** By its path, or by the path that it was imported with. Undefined unless the reader sees it. */
function folderAt({ reader }: Pages, names: string[]): number | null | undefined {
  const { store } = reader;
  let id: number | null | undefined = null;
  for (const name of names) if (id !== undefined) id = findChildFolder(store, id, name);
  if (id === undefined) id = store.find(foldersTable, { source: `/${names.join('/')}` })?.id;
  return id && folderTrail(store, id).some((folder) => !reader.sees(folder)) ? undefined : id;
}

/** A folder, or else one entry. */
function atPath(pages: Pages, path: string): Selection {
  const folderId = folderAt(pages, path.split('/').filter(Boolean));
  if (folderId === null) return { ids: undefined, holds: () => true };
  if (folderId === undefined) {
    const page = pages.page(pages.link(path)?.parts.id ?? 0);
    const isMeant = page && [path, `${path}.md`].includes(page.path());
    return isMeant ? { ids: [page.row.id], holds: (other) => other === page } : NONE;
  }
  const sql = `SELECT id FROM entries WHERE folder_id IN ${FOLDERS_WITHIN}`;
  const isInside = lyingWithin(pages.folder(folderId));
  return {
    ids: idsOf(pages, sql, `[${folderId}]`),
    holds: (page) => isInside(page.folder()),
  };
}

function byLink(pages: Pages, type: Source['type'], target: Link | null): Selection {
  const { id, name } = target?.parts ?? {};
  if (name === undefined) return NONE;
  if (type === 'linksTo') {
    const sql = `SELECT source_id FROM index_links WHERE target_id = ?
      UNION SELECT source_id FROM index_named_links WHERE key = ?`;
    return {
      ids: idsOf(pages, sql, id ?? null, nameKey(name)),
      holds: (page) =>
        page
          .outlinks()
          .some(({ parts }) => parts.id === id && nameKey(parts.name) === nameKey(name)),
    };
  }
  if (id === undefined) return NONE;
  if (type === 'outgoing') {
    const ids = pages
      .page(id)
      ?.outlinks()
      .flatMap(({ parts }) => parts.id ?? []);
    const linked = new Set(ids);
    return { ids, holds: ({ row }) => linked.has(row.id) };
  }
  const sql = `WITH RECURSIVE held (found) AS (
    SELECT id FROM entries WHERE place_id = ? UNION SELECT id FROM held JOIN entries ON place_id = found
  ) SELECT found FROM held`;
  const isInside = ({ row: { place_id } }: Page, depth = 0): boolean => {
    const holder = place_id !== null && depth < MAX_DEPTH && pages.page(place_id);
    return Boolean(holder && (place_id === id || isInside(holder, depth + 1)));
  };
  return { ids: idsOf(pages, sql, id), holds: isInside };
}

function selectionOf(pages: Pages, source: Source, entryId?: number): Selection {
  switch (source.type) {
    case 'tag':
      return tagged(pages, source.text);
    case 'kind':
      return ofKind(pages, source.text);
    case 'path':
      return atPath(pages, source.text);
    case 'not': {
      const inner = selectionOf(pages, source.source, entryId);
      return { ids: undefined, holds: (page) => !inner.holds(page) };
    }
    case 'and':
    case 'or': {
      const sides = [source.left, source.right].map((side) => selectionOf(pages, side, entryId));
      const [left, right] = sides.map(({ ids }) => ids);
      if (source.type === 'or')
        return {
          ids: left && right && union(left, right),
          holds: (page) => sides.some(({ holds }) => holds(page)),
        };
      return {
        ids: left && right ? intersection(left, right) : (left ?? right),
        holds: (page) => sides.every(({ holds }) => holds(page)),
      };
    }
    default:
      return byLink(pages, source.type, pages.link(source.text, entryId));
  }
}

/** Attached files and saved views are listed only when their kind is asked for. */
const isNote = ({ kind, name }: PageRow): boolean => kind !== 'file' && !name.endsWith('.base');

const namesKind = (source: Source): boolean =>
  source.type === 'kind' || ('left' in source && [source.left, source.right].some(namesKind));

/** Oldest first. `entryId` is the entry that `[[]]` stands for. */
export function select(pages: Pages, source?: Source, entryId?: number): Page[] {
  const selection = source && selectionOf(pages, source, entryId);
  const anyKind = source && namesKind(source);
  return pages
    .read(selection?.ids)
    .filter((page) => (anyKind || isNote(page.row)) && (selection?.holds(page) ?? true));
}
