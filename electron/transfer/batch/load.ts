import { difference, mergeWith } from 'es-toolkit';
import type { ImportPreview } from '#shared/features/transfer/commands.ts';
import type { ImportReport, KindCounts } from '#shared/features/transfer/report.ts';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { allSystems } from '#shared/rules/loadedSystems.ts';
import { countOf } from '#shared/text/numbers.ts';
import { createSheets } from '#electron/core/entries/create.ts';
import { storeContent } from '#electron/core/entries/pictures.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import type { LoadTask } from '../reading.ts';
import type { Report } from '../report.ts';
import { Ids } from './ids.ts';
import { addCampaignRows, addKeyedRows, takeSettings } from './campaignRows.ts';
import { isOurs, type ImportBatch } from './batch.ts';
import type { WholeEntry } from './parts.ts';
import { place } from './place.ts';
import { redater } from './present.ts';
import { type Shapes, shapesOf } from './shapes.ts';
import { EntryWriter } from './writer.ts';
import { versionsTable } from '#electron/features/versions/index.ts';
import { entriesTable } from '#electron/core/tables.ts';
import { adoptOwnSystems } from '#electron/core/settings/ownSystems.ts';

type Loaded = Omit<ImportReport, 'warnings'> & Pick<ImportPreview, 'known' | 'namesakes'>;

const lacksSheet = ({ entry, parts }: WholeEntry): boolean =>
  !isOurs(entry) &&
  KINDS[entry.kind as Kind].subject !== undefined &&
  ![...parts.values()].some(({ shape }) => shape.name === 'sheets');

function giveFirstSheet(store: Store, id: number): void {
  const { kind, name, details } = requireRow(store, id);
  createSheets(store, id, { kind, name, details: JSON.parse(details) });
}

/** An update may take away, or leave out, a row such as a rank that others point at. */
function forgetMissingRows(store: Store, shapes: Shapes): void {
  for (const { name, pointers } of shapes.values()) {
    for (const { column, table, required } of pointers.filter((key) => key.table !== 'entries')) {
      const change = required ? `DELETE FROM ${name}` : `UPDATE ${name} SET ${column} = NULL`;
      store.run(
        `${change} WHERE ${column} IS NOT NULL AND ${column} NOT IN (SELECT rowid FROM ${table})`,
      );
    }
  }
}

/** Such a sheet is kept, but shows nowhere. */
function reportSystemsOff(store: Store, parts: Set<string>, report: Report): void {
  for (const { id, name } of difference(allSystems(), systemsOn(store)))
    if (parts.has(`sheets.${id}`))
      report.first.list('Sheets are out of sight until you switch on their rule system', name);
}

function write(task: LoadTask, batch: ImportBatch): Loaded {
  const { store, each, existing, report } = task;
  const shapes = shapesOf(store);
  const wasEmpty = store.value('SELECT 1 FROM entries LIMIT 1') === undefined;
  const ids = new Ids(task, shapes, batch);
  const placed = place(task, shapes, batch, ids);
  const { unowned, links, resolveNames } = placed;

  if (batch.whole) takeSettings(store, shapes, unowned, wasEmpty || existing === 'replace', report);
  addCampaignRows(store, unowned, report);
  addKeyedRows(store, unowned, existing === 'replace', report);
  adoptOwnSystems(store);

  const writer = new EntryWriter(store, shapes, report);
  const created: KindCounts = {};
  const dated: [id: number, then: number, age?: number][] = [];
  const withoutSheets: number[] = [];
  const parts = new Set<string>();
  let updated = 0;
  for (const [id, source] of ids.moved) store.update(entriesTable, id, { source });
  each('Importing', batch.tables.entries ?? [], (entry) => {
    const [id, whole] = [Number(entry.id), placed.whole(entry)];
    for (const part of whole.parts.keys()) parts.add(part);
    if (ids.namesakes.targets.has(id))
      report.first.list('Merged with an entry of the same name', String(entry.name));
    const fingerprint = batch.fingerprints?.get(id);
    const known = ids.known.get(id);
    if (known) {
      const last = { ...known, exported: batch.exported?.get(id), unsaid: batch.unsaid };
      const isUntouched = batch.untouched?.has(id);
      if (writer.update(whole, existing, { ...last, fingerprint, isUntouched })) updated += 1;
      return;
    }
    if (ids.merged.has(id)) {
      writer.merge(whole, fingerprint);
      updated += 1;
      return;
    }
    const { kind, trashed_at } = whole.entry;
    writer.create(whole, fingerprint);
    const then = ids.fromHere ? undefined : batch.presents?.get(id);
    if (then) dated.push([Number(whole.entry.id), then.now, then.ages[id]]);
    if (batch.givesSheets && lacksSheet(whole)) withoutSheets.push(Number(whole.entry.id));
    if (!trashed_at) created[kind as Kind] = (created[kind as Kind] ?? 0) + 1;
  });
  writer.flush();
  const redate = redater(store, report);
  each('Importing', dated, (one) => redate(...one));
  for (const name of ids.namesakes.beside)
    report.first.list('Added beside an entry of the same name', name);
  const { edits = [] } = batch;
  const entryId = (id: number): number | undefined => ids.newId('entries', id);
  each('Updating', edits, (edit) => {
    if (writer.edit(edit, existing, { entryId, resolveNames })) updated += 1;
  });
  each('Adding sheets', withoutSheets, (id) => giveFirstSheet(store, id));

  each('Importing earlier texts', batch.versions, (staged) => {
    const version = placed.version(batch.staging.get(staged));
    if (version) store.insert(versionsTable, version);
  });
  // Ids are never reused, or a link to a deleted entry would come to mean a new one.
  store.run(
    "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'entries'",
    BigInt(placed.lastDeleted()),
  );
  if (ids.known.size + ids.merged.size > 0) forgetMissingRows(store, shapes);
  batch.finish?.(store);
  reportSystemsOff(store, parts, report);
  const known = ids.known.size + edits.length;
  return { created, updated, links, known, namesakes: ids.namesakes.offers };
}

function together(a: Loaded, b: Loaded): Loaded {
  const sum = (one = 0, other = 0): number => one + other;
  return {
    created: mergeWith(a.created, b.created, sum),
    links: mergeWith(a.links, b.links, sum),
    updated: a.updated + b.updated,
    known: a.known + b.known,
    namesakes: [...a.namesakes, ...b.namesakes],
  };
}

export function storeFiles({ store, each }: LoadTask, { pictures }: ImportBatch): void {
  each('Storing files', [...pictures], ([hash, read]) => {
    if (store.count('pictures WHERE hash = ?', hash) > 0) return;
    if (storeContent(store, read()) !== hash)
      throw new Refusal('A file of the source changed during the import. Import it again.');
  });
}

/** The one way by which anything imported enters the campaign. */
export function loadBatches(task: LoadTask, batches: ImportBatch[]): Loaded {
  try {
    const loaded = batches.map((batch) => write(task, batch)).reduce(together);
    if (loaded.known > 0)
      task.report.first.say(
        `${countOf(loaded.known, 'entry is', 'entries are')} here already and not added again.`,
      );
    return loaded;
  } catch (error) {
    if (!/^SQLITE_(?:CONSTRAINT|MISMATCH)/.test(String((error as { code?: string }).code)))
      throw error;
    throw new Refusal(`The source holds a value that a campaign cannot: ${messageOf(error)}.`);
  }
}
