import { uniqBy } from 'es-toolkit';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
import { eachEntry, inOrder, type StoredEntry } from '#electron/core/indexes/storedEntry.ts';
import { entriesChanged, ownersTouched } from '#electron/core/journal/touched.ts';
import { births } from './births.ts';
import type { Problem } from './inspector.ts';
import { links } from './links.ts';
import { sheets } from './sheets.ts';

export const INSPECTORS = { sheets, links, births };
type Name = keyof typeof INSPECTORS;
const NAMES = Object.keys(INSPECTORS) as Name[];

export const distinct = (problems: Problem[]): Problem[] =>
  uniqBy(problems, ({ check, text }) => `${check}\n${text}`);

type Visit = (entry: StoredEntry) => void;

function inspecting(
  store: Store,
  name: Name,
  found: (id: number, problem: Problem) => void,
): Visit {
  const problemsOf = INSPECTORS[name].start(store);
  return (entry) => {
    const { id, row } = entry;
    if (row) for (const problem of distinct(problemsOf(row, entry))) found(id, problem);
  };
}

function eachSuspect(context: Context, name: Name, ids: number[], visit: Visit): void {
  eachEntry(context, 'Auditing', INSPECTORS[name].suspects?.(context.store, ids) ?? ids, visit);
}

/** Drops what an inspector found on these entries. Each entry that is then visited gets its findings anew. */
export function refreshing(store: Store, name: Name, ids: number[]): Visit {
  store.run(
    `DELETE FROM index_findings WHERE entry_id IN ${LISTED} AND inspector = ?`,
    JSON.stringify(ids),
    name,
  );
  return inspecting(store, name, (id, { check, system = '', text }) =>
    store.run('INSERT INTO index_findings VALUES (?, ?, ?, ?, ?)', check, system, id, text, name),
  );
}

function refresh(context: Context, name: Name, ids: number[]): void {
  if (ids.length > 0) eachSuspect(context, name, ids, refreshing(context.store, name, ids));
}

function withThoseFrom(store: Store, ids: number[], sql: string): number[] {
  return inOrder(ids, store.values<number>(`${sql} IN ${LISTED}`, JSON.stringify(ids)));
}

/** Takes the entries whose text the present write has made out of date. */
export function refreshFindings(context: Context, withText: number[]): void {
  const { store } = context;
  // A finding names the target of a link only while that is in the trash.
  const renamed = store.values<number>(
    `SELECT id FROM entries WHERE id IN ${LISTED} AND +trashed_at`,
    JSON.stringify(entriesChanged(store, 'name')),
  );
  const targets = [...entriesChanged(store, 'trashed_at'), ...renamed];
  const born = entriesChanged(store, 'name', 'details', 'trashed_at');
  refresh(
    context,
    'links',
    inOrder(
      withText,
      withThoseFrom(store, targets, 'SELECT source_id FROM index_links WHERE target_id'),
    ),
  );
  refresh(context, 'births', [
    ...ownersTouched(store, 'relations'),
    ...withThoseFrom(
      store,
      born,
      "SELECT entry_id FROM relations WHERE type = 'parent' AND other_id",
    ),
  ]);
}

export function rebuildFindings(context: Context, ids: number[]): void {
  context.store.run('DELETE FROM index_findings');
  for (const name of NAMES) refresh(context, name, ids);
}

export function findingsAreSound(context: Context, ids: number[]): boolean {
  const expected = new Set<string>();
  for (const name of NAMES) {
    const expect = inspecting(context.store, name, (id, { check, text }) =>
      expected.add(`${id} ${check} ${text}`),
    );
    eachSuspect(context, name, ids, expect);
  }
  const stored = context.store.values<string>(
    "SELECT entry_id || ' ' || check_name || ' ' || text FROM index_findings",
  );
  return stored.length === expected.size && stored.every((finding) => expected.has(finding));
}
