import { uniqBy } from 'es-toolkit';
import { findRow } from '#electron/core/entries/read.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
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

function inspect(
  { store, each }: Context,
  name: Name,
  ids: number[],
  found: (id: number, problem: Problem) => void,
): void {
  const inspector = INSPECTORS[name];
  const problemsOf = inspector.start(store);
  each('Auditing', inspector.suspects?.(store, ids) ?? ids, (id) => {
    const row = findRow(store, id);
    if (row?.trashed_at === null)
      for (const problem of distinct(problemsOf(row))) found(id, problem);
  });
}

function refresh(context: Context, name: Name, ids: number[]): void {
  if (ids.length === 0) return;
  const { store } = context;
  store.run(
    `DELETE FROM index_findings WHERE entry_id IN ${LISTED} AND inspector = ?`,
    JSON.stringify(ids),
    name,
  );
  inspect(context, name, ids, (id, { check, system = '', text }) =>
    store.run('INSERT INTO index_findings VALUES (?, ?, ?, ?, ?)', check, system, id, text, name),
  );
}

function withThoseFrom(store: Store, ids: number[], sql: string): number[] {
  return [...ids, ...store.values<number>(`${sql} IN ${LISTED}`, JSON.stringify(ids))];
}

/** Takes the entries whose sheets and whose text the present write has made out of date. */
export function refreshFindings(context: Context, withSheets: number[], withText: number[]): void {
  const { store } = context;
  // A finding names the target of a link only while that is in the trash.
  const renamed = entriesChanged(store, 'name').filter((id) => findRow(store, id)?.trashed_at);
  const targets = [...entriesChanged(store, 'trashed_at'), ...renamed];
  const born = entriesChanged(store, 'name', 'details', 'trashed_at');
  refresh(context, 'sheets', withSheets);
  refresh(context, 'links', [
    ...withText,
    ...withThoseFrom(store, targets, 'SELECT source_id FROM index_links WHERE target_id'),
  ]);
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
    inspect(context, name, ids, (id, { check, text }) => expected.add(`${id} ${check} ${text}`));
  }
  const stored = context.store.values<string>(
    "SELECT entry_id || ' ' || check_name || ' ' || text FROM index_findings",
  );
  return stored.length === expected.size && stored.every((finding) => expected.has(finding));
}
