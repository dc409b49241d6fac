import { crc32 } from 'node:zlib';
import { isEqual, uniq, xor } from 'es-toolkit';
import type { Output } from '#shared/contract/index.ts';
import { allSystems } from '#shared/rules/loadedSystems.ts';
import { nameKey } from '#shared/text/fold.ts';
import { countOf } from '#shared/text/numbers.ts';
import { damageIn } from '../file/connect.ts';
import type { Store } from '../file/store.ts';
import type { Context } from '../handler.ts';
import { type SummaryPart, SUMMARY_PARTS } from './summaries.ts';
import { cellsOf, type SortValue, storedSummary, summaryOf, visitCell } from './values.ts';
import { searchable } from './words.ts';

const rowDigest = (list: string, key: string, value: SortValue, id: number): number =>
  crc32(`${list} ${key} ${value} ${id}`);

function searchIsSound(context: Context, ids: number[]): boolean {
  const { store, each } = context;
  let [sound, keys] = [true, 0];
  const revealed: number[] = [];
  each('Checking the search', ids, (id) => {
    const expected = searchable(context, id);
    const names = uniq(expected?.names.map(nameKey) ?? []);
    keys += names.length;
    if (expected?.revealed !== undefined) revealed.push(id);
    const linked = store.values<number>(
      'SELECT target_id FROM index_links WHERE source_id = ?',
      id,
    );
    sound &&= xor(linked, expected?.linksTo ?? []).length === 0;
    const named = store.values<string>('SELECT key FROM index_named_links WHERE source_id = ?', id);
    sound &&= xor(named, expected?.linksByName ?? []).length === 0;
    sound &&=
      expected?.digest ===
        store.value('SELECT digest FROM search_digests WHERE entry_id = ?', id) &&
      names.every(
        (key) => store.count('search_keys WHERE key = ? AND entry_id = ?', key, id) === 1,
      );
  });
  const holds = (table: string, expected: number[]): boolean =>
    isEqual(store.values(`SELECT rowid FROM ${table} ORDER BY rowid`), expected);
  return (
    sound &&
    keys === store.count('search_keys') &&
    ['search_names', 'search_text', 'search_digests'].every((table) => holds(table, ids)) &&
    holds('search_known', revealed)
  );
}

function storedDigest(store: Store): number {
  let digest = 0;
  for (const { id, list, key } of store.rows<{ id: number; list: string; key: string }>(
    'SELECT * FROM index_keys',
  )) {
    const rows = store.value<string>(
      'SELECT json_group_array(json_array(value, entry_id)) FROM index_values WHERE key_id = ?',
      id,
    );
    for (const [value, entryId] of JSON.parse(rows ?? '[]'))
      digest ^= rowDigest(list, key, value, entryId);
  }
  return digest;
}

function listsAreSound(context: Context, ids: number[]): boolean {
  const { store, each } = context;
  let [sound, digest, summaries] = [true, 0, 0];
  for (const part of Object.keys(SUMMARY_PARTS) as SummaryPart[]) {
    const summarise = SUMMARY_PARTS[part](context);
    each('Checking the tables', ids, (id) => {
      const expected = summaryOf(store, id, summarise);
      if (expected) summaries += 1;
      sound &&= expected?.summary === storedSummary(store, id, part)?.summary;
      for (const [cellKey, cell] of cellsOf(expected)) {
        visitCell(
          cellKey,
          cell,
          (key, value) => (digest ^= rowDigest(expected?.list ?? '', key, value, id)),
        );
      }
    });
  }
  return sound && store.count('index_summaries') === summaries && digest === storedDigest(store);
}

export function checkCampaign(context: Context): Output<'campaign.check'> {
  const { store } = context;
  // A read that misses a rule system starts again.
  allSystems();
  const damage = damageIn(store);
  const dangling = damage.length > 0 ? 0 : store.count('pragma_foreign_key_check');
  if (dangling > 0) damage.push(`${countOf(dangling, 'row points', 'rows point')} at nothing`);
  if (damage.length > 0) return { damage, stale: [] };

  const ids = store.values<number>('SELECT id FROM entries WHERE trashed_at IS NULL ORDER BY id');
  const indexes = [
    { name: 'search', isSound: searchIsSound },
    { name: 'table', isSound: listsAreSound },
    ...context.features.flatMap(({ index }) => index ?? []),
  ];
  const stale = indexes.filter(({ isSound }) => !isSound(context, ids));
  return { damage, stale: stale.map(({ name }) => name) };
}
