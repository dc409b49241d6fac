import {
  type BlockContext,
  isFilled,
  type KnownEntry,
  type Section,
} from '#shared/rules/statBlock.ts';
import { type EntryRow, realmAmong, requireRow, sheetsOf } from '../entries/read.ts';
import type { ActiveSheet } from '../entries/sheets.ts';
import type { Reader } from './reader.ts';
import { loadCharts } from '../settings/charts.ts';
import { levelToday } from '../settings/ledger.ts';

export const MAX_HELD = 200;

interface Options extends Pick<BlockContext, 'level' | 'compact'> {
  /** Called for each other entry that the sheet asks about. */
  nameOf(other: EntryRow): string;
}

/** A sheet's stat block, which names only what the reader knows. Its own secrets are still in it. */
export function sectionsOf(
  reader: Reader,
  { id }: { id: number },
  { system, type, data }: ActiveSheet,
  { level, compact, nameOf }: Options,
): Section[] {
  const { store } = reader;
  const known = (other: EntryRow): KnownEntry => ({
    id: other.id,
    name: nameOf(other),
    sheet: reader.knowsNumbers(other) ? sheetsOf(store, other.id)[system.id] : undefined,
  });
  const sections = type.statBlock?.(data, {
    id,
    charts: loadCharts(store),
    level,
    compact,
    entry(otherId) {
      const other = reader.row(otherId);
      return other && known(other);
    },
    held: (holderId = id) =>
      reader
        .contents(holderId, ['item'], MAX_HELD)
        .map((held) => known(requireRow(store, held.id))),
    realm() {
      const realm = realmAmong(reader.holders(requireRow(store, id)));
      return realm && known(realm);
    },
  });
  return sections?.filter(isFilled) ?? [];
}

/** The level of the realm among an entry and its holders, if the reader knows its numbers. */
export function knownLevel(reader: Reader, path: EntryRow[]): number | null {
  const { store } = reader;
  const realm = realmAmong(path);
  return realm && reader.knowsNumbers(realm) ? levelToday(store, realm.id) : null;
}
