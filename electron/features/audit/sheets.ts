import { KINDS, type Subject } from '#shared/model/kinds.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { Finding } from '#shared/rules/audit.ts';
import type { Chart, Charts } from '#shared/rules/chart.ts';
import { rowName } from '#shared/rules/charts/cells.ts';
import { mentionsAt } from '#shared/rules/charts/naming.ts';
import { ownerOf } from '#shared/rules/loadedSystems.ts';
import { fold } from '#shared/text/fold.ts';
import { type EntryRow, sheetsOf } from '#electron/core/entries/read.ts';
import { requireSheetType, writeSheet } from '#electron/core/entries/sheets.ts';
import type { Store } from '#electron/core/file/store.ts';
import { indexedSheets } from '#electron/core/indexes/sheets.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';
import { addRow, saveRow, takenNames } from '#electron/features/charts/index.ts';
import type { Inspector, Problem } from './inspector.ts';

/** Stands in the index for a sheet that has checks to run when the audit is opened. */
export const WATCHED = '';

export function toProblem(store: Store, row: EntryRow, system: string, finding: Finding): Problem {
  const { check, text, fix } = finding;
  function apply(): void {
    const patched = store.patched(JSON.stringify(sheetsOf(store, row.id)[system]), fix?.patch);
    writeSheet(store, row.id, system, parseOrRefuse(requireSheetType(system, row).schema, patched));
  }
  return { check, text, system, fix: fix && { label: fix.label, apply } };
}

/** Puts the row on offer. */
function offerRow(store: Store, chart: Chart, name: string): void {
  const charts = loadCharts(store);
  const taken = takenNames(charts, chart);
  const row = charts.find(chart, name) ?? taken.get(fold(name));
  if (!row) return void addRow(store, chart, taken, parseOrRefuse(rowName, name), null);
  // A name that differs only in case or accents becomes another name of the row.
  const formerNames = charts.find(chart, name) ? row.formerNames : [name, ...row.formerNames];
  saveRow(store, chart, { ...row, removed: false, formerNames });
}

type Offer = (chart: Chart, name: string) => void;

function goneRow(charts: Charts, chart: Chart, name: string, offer: Offer): Problem[] {
  const row = charts.find(chart, name);
  if (row ? !row.removed : chart.partial) return [];
  const label = row ? 'Restore the row' : 'Add it to the chart';
  return [
    {
      check: 'Not on its chart',
      text: `${name} ${row ? 'has been removed from' : 'is not on'} the chart "${chart.title}".`,
      fix: chart.open ? { label, apply: () => offer(chart, name) } : undefined,
    },
  ];
}

function namingsOf(system: string, subject: Subject | undefined): [Chart, string[]][] {
  return (ownerOf(system)?.charts ?? []).flatMap((chart) =>
    (chart.namedAt ?? [])
      .filter((naming) => naming.subject === subject)
      .map(({ path }): [Chart, string[]] => [chart, path]),
  );
}

export const sheets: Inspector = {
  start(store) {
    const charts = loadCharts(store);
    // Thousands of sheets can ask for the same row in one step.
    const offered = new Set<string>();
    const offer: Offer = (chart, name) => {
      if (!offered.has(`${chart.id} ${name}`)) offerRow(store, chart, name);
      offered.add(`${chart.id} ${name}`);
    };
    const namings = new Map<string, [Chart, string[]][]>();
    return (row, entry) =>
      indexedSheets(row, entry).flatMap(({ system, type, data }) => {
        const { subject } = KINDS[row.kind];
        const audit = type?.audit;
        const key = `${system} ${subject}`;
        if (!namings.has(key)) namings.set(key, namingsOf(system, subject));
        const gone = (namings.get(key) ?? []).flatMap(([chart, path]) =>
          mentionsAt(data, path).flatMap(({ name }) => goneRow(charts, chart, name, offer)),
        );
        return [
          ...(audit?.check(data, charts) ?? []).map((found) =>
            toProblem(store, row, system, found),
          ),
          ...gone.map((problem) => ({ ...problem, system })),
          ...(audit?.inWorld?.applies(data) ? [{ check: WATCHED, text: system, system }] : []),
        ];
      });
  },
};
