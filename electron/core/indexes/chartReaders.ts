import { groupBy } from 'es-toolkit';
import { KIND_IDS, type Kind, KINDS, kindsIn, type Subject } from '#shared/model/kinds.ts';
import type { Chart, Row } from '#shared/rules/chart.ts';
import { systemOf } from '#shared/rules/charts/naming.ts';
import { allCharts } from '#shared/rules/loadedSystems.ts';
import { LISTED, type Store } from '../file/store.ts';
import { keysTouched } from '../journal/touched.ts';
import { loadCharts } from '../settings/charts.ts';

/** Beyond this, looking for each name costs more than it saves. */
const MAX_NAMES_SOUGHT = 20;

const namingKinds = ({ namedAt = [] }: Chart): Kind[] =>
  KIND_IDS.filter((kind) => namedAt.some(({ subject }) => subject === KINDS[kind].subject));

/** The sheets whose text holds one of the names somewhere, those in the trash too. */
export function sheetsThatMayName(
  store: Store,
  chart: Chart,
  names: string[],
): { id: number; system: string; subject?: Subject; data: string }[] {
  return store
    .rows<{ id: number; system: string; kind: Kind; data: string }>(
      `SELECT e.id, s.system, e.kind, s.data FROM entries e JOIN sheets s ON s.entry_id = e.id
       WHERE e.kind IN ${LISTED} AND s.system = ?
         AND EXISTS (SELECT 1 FROM json_each(?) WHERE instr(s.data, value))`,
      JSON.stringify(namingKinds(chart)),
      systemOf(chart),
      JSON.stringify(names.map((name) => JSON.stringify(name).slice(1, -1))),
    )
    .map(({ kind, ...sheet }) => ({ ...sheet, subject: KINDS[kind].subject }));
}

/** The first shipped row stands in for unknown ones, and with `feeds` the rules may read any of them. */
function isReachedByNameOnly(chart: Chart, { added, base }: Row): boolean {
  return added || (!chart.feeds && base !== chart.rows.keys().next().value);
}

type RowKey = [chart: string, row: string];

/** The other names that rows answered to before the present write. */
function formerNamesTouched(store: Store): RowKey[] {
  return store
    .rows<{ chart: string; name: string }>(
      `SELECT t.image ->> 'chart' AS chart, name.value AS name
       FROM touched t, json_each(t.image ->> 'former_names') name WHERE t.table_name = 'chart_rows'`,
    )
    .map(({ chart, name }) => [chart, name]);
}

/** The entries whose sheets may come out differently after the present write's edits of charts. */
export function readersOfEditedCharts(store: Store): number[] {
  const keys = [
    ...keysTouched<RowKey>(store, 'chart_edits'),
    ...keysTouched<RowKey>(store, 'chart_rows'),
    ...formerNamesTouched(store),
  ];
  if (keys.length === 0) return [];
  const [edited, charts] = [groupBy(keys, ([chart]) => chart), loadCharts(store)];
  return allCharts().flatMap((chart) => {
    const names = [...new Set(edited[chart.id]?.map(([, row]) => row))];
    if (names.length === 0) return [];
    const rows = names.flatMap((name) => charts.find(chart, name) ?? []);
    const byNameOnly = rows.every((row) => isReachedByNameOnly(chart, row));
    if (chart.namedAt && names.length <= MAX_NAMES_SOUGHT && byNameOnly) {
      const aliases = rows.flatMap(({ formerNames, base, added }) =>
        added || base === null ? formerNames : [base, ...formerNames],
      );
      const sought = [...new Set([...names, ...aliases])];
      return sheetsThatMayName(store, chart, sought).map(({ id }) => id);
    }
    const kinds = [...[chart.feeds ?? []].flat().flatMap(kindsIn), ...namingKinds(chart)];
    return store.values<number>(
      `SELECT id FROM entries e WHERE kind IN ${LISTED}
         AND EXISTS (SELECT 1 FROM sheets WHERE entry_id = e.id AND system = ?)`,
      JSON.stringify(kinds),
      systemOf(chart),
    );
  });
}
