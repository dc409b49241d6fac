import { compact, omit, uniq } from 'es-toolkit';
import { BatchBuilder } from '../batch/builder.ts';
import type { Change, Edit, ImportBatch } from '../batch/batch.ts';
import { naming, type ImportTask } from '../reading.ts';
import type { Origin } from '../batch/origin.ts';
import type { RosterColumns, RosterRow } from './columns.ts';
import { cellChange, type Editing } from './edits.ts';
import { keysOf } from './identity.ts';
import { type Named, namedFinder } from './named.ts';
import { restoredFields, restoredSheets } from './restore.ts';
import { comparer, returningRows } from './returning.ts';
import type { Roster, RowHead } from './rows.ts';

/** By part of an entry, the columns that fill it. */
const FILLED_BY = {
  kind: ['Played as'],
  aliases: ['Aliases'],
  tags: ['Tags'],
  place_id: ['Realm', 'Place'],
  origin_id: ['Birth realm'],
  details: ['Age', 'Birth date'],
  visibility: ['Visibility'],
  relations: ['Factions', 'Groups'],
  bodies: ['Notes'],
};

function addRow(
  editing: Editing,
  builder: BatchBuilder,
  line: RowHead,
  row: RosterRow,
  source: string,
  knownId: number | undefined,
): number {
  const { realm, place, birthRealm, bands, rest = {}, ...draft } = row;
  const find = (named: Named): number | undefined => editing.findOrAdd(named, draft.name, knownId);
  if (place) draft.placeId = find({ kind: 'place', name: place, realm });
  if (realm) draft.placeId ??= find({ kind: 'realm', name: realm });
  if (birthRealm) draft.originId = find({ kind: 'realm', name: birthRealm });
  const bandIds = uniq(compact(bands.map((band) => find(band))));
  const restored = restoredSheets(editing, line, rest);
  const sheets = omit(draft.sheets ?? {}, [...restored.keys()]);
  const id = builder.newId();
  builder.addEntry(id, { ...draft, sheets, fields: restoredFields(row, rest) }, { source });
  for (const [system, sheet] of restored)
    builder.add('sheets', { entry_id: id, system, data: JSON.stringify(sheet) });
  for (const other_id of bandIds)
    builder.add('relations', { entry_id: id, type: 'member', other_id });
  return id;
}

export function rosterBatch(
  task: ImportTask,
  columns: RosterColumns,
  roster: Roster,
  origin: Origin,
): ImportBatch {
  const builder = new BatchBuilder(task);
  const editing = { task, columns, roster, findOrAdd: namedFinder(task, builder, origin) };
  const returning = returningRows(task, roster);
  const rows = roster.rows.filter((row) => !returning.has(row));
  const keys = keysOf(task, columns, { ...roster, rows }, origin);

  const fingerprints = new Map<number, number>();
  task.each('Reading characters', roster.rows, (line) => {
    const [whole, key] = [roster.readWhole(line), keys.get(line)];
    if (!whole) returning.delete(line);
    if (!whole || key === undefined) return;
    if (whole.remark && !origin.entries.keys.has(key)) task.report.list(whole.remark, line.name);
    const id = naming(line.name, () =>
      addRow(editing, builder, line, whole.row, origin.prefix + key, origin.entries.get(key)?.id),
    );
    fingerprints.set(id, line.fingerprint);
  });
  const compare = comparer(task, columns, roster);
  const edits: Edit[] = [];
  task.each('Comparing rows', [...returning], ([row, id]) => {
    const one = compare(row, id);
    const change = (label: string): Change => cellChange(editing, one, label);
    edits.push({
      id: one.entry.id,
      name: one.entry.name,
      trashed: one.entry.trashed,
      changed: one.changed.map(change),
      contested: one.contested.map(change),
    });
  });
  const unsaid = Object.entries(FILLED_BY)
    .filter(([, headers]) => !headers.some((header) => roster.labels.includes(header)))
    .map(([part]) => part);
  return { ...builder.batch, fingerprints, edits, unsaid, givesSheets: true };
}
