import { hitPointsLeft, PLAIN_SYSTEM, plainSheet } from '#shared/rules/encounter/plainSheet.ts';
import { numberIn, type Pool } from '#shared/rules/statBlock.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { readEntry } from '#electron/core/entries/read.ts';
import { activeSheets } from '#electron/core/entries/sheets.ts';
import type { Store } from '#electron/core/file/store.ts';
import { rowBefore } from '#electron/core/journal/touched.ts';
import { Reader } from '#electron/core/reader/reader.ts';
import type { Entry } from '#shared/model/entry.ts';
import { sectionsOf } from '#electron/core/reader/statBlock.ts';

function poolsOf(
  store: Store,
  entry: Entry,
  system: string,
  data: unknown,
): Pick<Pool, 'label' | 'left' | 'full'>[] {
  if (system === PLAIN_SYSTEM) {
    const sheet = plainSheet.parse(data);
    return [{ label: 'Hit points', left: hitPointsLeft(sheet), full: sheet.hitPoints ?? 0 }];
  }
  const sheet = activeSheets(store, entry).find((active) => active.system.id === system);
  if (!sheet) return [];
  return sectionsOf(
    new Reader(store, 'gameMaster'),
    entry,
    { ...sheet, data },
    {
      level: entry.realm?.level ?? null,
      compact: true,
      nameOf: ({ name }) => name,
    },
  ).flatMap((section) => ('pools' in section ? section.pools : []));
}

/** Whether a game's sheet of the entry is filled in far enough to hold a wound. */
export function hasPools(store: Store, id: number): boolean {
  const entry = readEntry(store, id);
  return activeSheets(store, entry).some(
    ({ system, data }) => poolsOf(store, entry, system.id, data).length > 0,
  );
}

/** What the present write did to a sheet's pools, in words. One whose size changed is being built, not played. */
export function poolChanges(store: Store, id: number, system: string): string[] {
  const row = rowBefore<{ data: string }>(store, 'sheets', id, system);
  const entry = readEntry(store, id);
  if (!row || !entry.sheets[system]) return [];
  const before = poolsOf(store, entry, system, JSON.parse(row.data));
  return poolsOf(store, entry, system, entry.sheets[system]).flatMap(({ label, left, full }) => {
    const was = before.find((pool) => pool.label === label);
    if (!was || was.left === left || numberIn(was.full) !== numberIn(full)) return [];
    const change = `${left < was.left ? 'loses' : 'regains'} ${formatNumber(Math.abs(left - was.left))}`;
    return `${entry.name} ${change} ${label}, and has ${formatNumber(left)} of ${formatNumber(numberIn(full))}`;
  });
}
