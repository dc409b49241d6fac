import { memoize } from 'es-toolkit';
import { type Details, VISIBILITY_NAMES } from '#shared/model/entry.ts';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import type { Figure } from '#shared/rules/figure.ts';
import type { Hopeless } from '#shared/rules/vocabulary.ts';
import { MAX_LEVEL } from '#shared/model/levelScale.ts';
import type { Values } from '#shared/model/list.ts';
import { offeredSystems, sheetType } from '#shared/rules/loadedSystems.ts';
import { type EntryRow, findRow, holdersOf, realmAmong } from '../entries/read.ts';
import { withLinkNames } from '../entries/linkNames.ts';
import { loadCharts } from '../settings/charts.ts';
import { indexedSheets } from './sheets.ts';
import type { Context } from '../handler.ts';
import type { FactRow } from './factRow.ts';
import { IN_RANGE, type StoredEntry } from './storedEntry.ts';
import { surroundingsOf } from '../entries/surroundings.ts';

/** Lists show no more of a field than this. */
const MAX_CELL_LENGTH = 200;

/** Makes the values that lists show of an entry. It may remember things for one refresh. */
export type Summarise<Row = EntryRow> = (row: Row, entry: StoredEntry) => Values;

const GROUPS = `SELECT entry_id, other_id FROM relations WHERE entry_id ${IN_RANGE} AND type = 'member'`;
const FIELDS = `SELECT entry_id, name, value FROM fields WHERE entry_id ${IN_RANGE} AND value != '' ORDER BY +id`;

function facts({ store, features }: Context): Summarise<FactRow> {
  const live = memoize((id: number | null): EntryRow | undefined => {
    const row = id === null ? undefined : findRow(store, id);
    return row?.trashed_at === null ? row : undefined;
  });
  const readers = features.flatMap((feature) => feature.facts?.reader(store) ?? []);
  const realms = new Map<number | null, number | undefined>();

  return (row, entry) => {
    if (!realms.has(row.place_id)) realms.set(row.place_id, realmAmong(holdersOf(store, row))?.id);
    const joined = entry
      .select<{ other_id: number }>(GROUPS)
      .flatMap(({ other_id }) => live(other_id) ?? []);
    const joinedOfKind = (kind: Kind): number[] =>
      joined.filter((group) => group.kind === kind).map(({ id }) => id);
    const fields = entry.select<{ name: string; value: string }>(FIELDS);
    const { bornAt } = JSON.parse(row.details) as Details;
    return {
      name: row.name,
      kind: KINDS[row.kind].name,
      visibility: VISIBILITY_NAMES[row.visibility],
      realm: realms.get(row.place_id),
      place: live(row.place_id)?.id,
      origin: live(row.origin_id)?.id,
      folder: row.folder_id ?? undefined,
      age: bornAt,
      factions: joinedOfKind('faction'),
      groups: joinedOfKind('group'),
      ...Object.assign({}, ...readers.map((read) => read(row))),
      field: Object.fromEntries(
        fields.map(({ name, value }) => [
          name,
          withLinkNames(store, value).slice(0, MAX_CELL_LENGTH),
        ]),
      ),
    };
  };
}

const tags = (): Summarise => (row) => (row.tags === '[]' ? {} : { tags: JSON.parse(row.tags) });

/** The levels from which, or up to which, a sheet's rolls are hopeless. */
function hopelessLevels({ label, sign, target }: Hopeless, atZero: Figure[]): Values {
  const levels = atZero
    .filter((figure) => label === undefined || figure.label === label)
    .map(({ value }) => sign * (target - value) + 0)
    .filter((level) => Math.abs(level) <= MAX_LEVEL);
  return levels.length > 0 ? { [sign > 0 ? 'hopelessUpTo' : 'hopelessFrom']: levels } : {};
}

function sheets({ store }: Context): Summarise {
  const charts = loadCharts(store);
  const around = surroundingsOf(store, charts);
  return (row, entry) => {
    const summary: Values = {};
    const overridden: string[] = [];
    for (const { system, type, data } of indexedSheets(row, entry)) {
      summary[system] = type?.values?.(data, charts, around(row.id, system));
      const atZero = type?.levelBound?.(data, { charts, level: 0 }) ?? [];
      if (atZero.length > 0) summary.levelBound = 1;
      const scale = offeredSystems().find(({ id }) => id === system)?.vocabulary?.level;
      const hopeless = scale?.hopeless?.[KINDS[row.kind].list];
      if (hopeless) Object.assign(summary, hopelessLevels(hopeless, atZero));
      for (const key of type?.overridden?.(data) ?? []) overridden.push(`${system}.${key}`);
    }
    if (overridden.length > 0) summary.overridden = overridden;
    return summary;
  };
}

/** How often the clock must attend to an entry, if at all. */
function pace(): Summarise {
  return (row, entry) => {
    const paces = entry.sheets.flatMap(
      ({ system, data }) => sheetType(system, KINDS[row.kind].subject)?.clock?.pace(data) || [],
    );
    return paces.length > 0 ? { pace: Math.min(...paces) } : {};
  };
}

/**
 * The parts of an entry's summary, which is all that lists know of it. They are kept apart so that
 * moving, tagging or wounding an NPC does not work out their sheet again.
 */
export const SUMMARY_PARTS: Record<SummaryPart, (context: Context) => Summarise> = {
  facts,
  tags,
  sheets,
  pace,
};
export type SummaryPart = 'facts' | 'tags' | 'sheets' | 'pace';
