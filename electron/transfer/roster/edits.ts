// What an edited cell of a returning row does to its entry. All that the cell does not show stays.
import { isEqual, isPlainObject, union } from 'es-toolkit';
import type { Entry } from '#shared/model/entry.ts';
import type { Kind } from '#shared/model/kinds.ts';
import type { Patch } from '#shared/model/patch.ts';
import { nameKey } from '#shared/text/fold.ts';
import { findLinks, namedLinks, writeNamedLink } from '#shared/markdown/links.ts';
import { newSheet, writeBody } from '#electron/core/entries/create.ts';
import { findRow, sheetsOf } from '#electron/core/entries/read.ts';
import { requireSheetType, writeSheet } from '#electron/core/entries/sheets.ts';
import type { Store } from '#electron/core/file/store.ts';
import { resolveLinks } from '#electron/core/entries/linkNames.ts';
import type { Change } from '../batch/batch.ts';
import type { ImportTask } from '../reading.ts';
import type { RosterColumns, RosterRow } from './columns.ts';
import { fieldLabels, ownLabel } from './line.ts';
import type { FindOrAdd, Named } from './named.ts';
import type { Returning } from './returning.ts';
import type { Roster } from './rows.ts';
import { entriesTable, fieldsTable, relationsTable } from '#electron/core/tables.ts';

export interface Editing {
  task: ImportTask;
  columns: RosterColumns;
  roster: Roster;
  findOrAdd: FindOrAdd;
}

/** The links that a text had keep their entries, which a name alone may not find among namesakes. */
function withFormerLinks(store: Store, text: string, former: string): string {
  const linked = findLinks(former).flatMap(({ id }) => (id && findRow(store, id)) || []);
  const byName = Map.groupBy(linked, ({ name }) => nameKey(name));
  const byNameAlone = new Set(namedLinks(former).map(writeNamedLink));
  // Namesakes take their turns in the order in which they stood.
  return resolveLinks(text, (name, link) => {
    if (byNameAlone.has(writeNamedLink(link))) return undefined;
    const namesakes = byName.get(nameKey(name)) ?? [];
    return (namesakes.length > 1 ? namesakes.shift() : namesakes[0])?.id;
  }).text;
}

/** A cell shows a total, of which it sets one part, so a number moves by as much as the cell did. */
export function sheetPatch(stored: unknown, before: Patch, after: Patch, depth = 0): Patch {
  const patch: Patch = {};
  for (const key of union(Object.keys(before), Object.keys(after))) {
    const [old, wanted] = [before[key], after[key]];
    const held = isPlainObject(stored) ? stored[key] : undefined;
    if (isEqual(old, wanted)) continue;
    // At the top, several columns may share one object.
    if (isPlainObject(old) && (isPlainObject(wanted) || depth === 0))
      patch[key] = sheetPatch(held, old, (wanted ?? {}) as Patch, depth + 1);
    else if (typeof old === 'number' && typeof wanted === 'number')
      patch[key] = Number(held ?? 0) + wanted - old;
    else patch[key] = wanted ?? null;
  }
  return patch;
}

function sheetChange(
  { task: { store, report }, roster }: Editing,
  { entry, theirs, ours }: Returning,
  label: string,
  system: string,
): Change {
  const [before = {}, after = {}] = [ours, theirs].map(
    (cells) => roster.read([[label, cells.get(label)]]).sheets?.[system],
  );
  return () => {
    const stored = sheetsOf(store, entry.id)[system] ?? newSheet(store, entry, system);
    const patched = store.patched(JSON.stringify(stored), sheetPatch(stored, before, after));
    const sheet = requireSheetType(system, entry).schema.safeParse(patched);
    if (sheet.success) writeSheet(store, entry.id, system, sheet.data);
    else
      report.first.list(
        'Left as they are, because what was gained in play can only be changed on the sheet',
        `${entry.name} (${label})`,
      );
  };
}

/** A membership that stays keeps its rank and its note. */
function bandsChange(editing: Editing, entry: Entry, kind: Kind, { bands }: RosterRow): Change {
  const { store } = editing.task;
  const present = entry.relations.filter(({ other }) => other.kind === kind && !other.trashed);
  const isNamed = (one: { name: string }, all: { name: string }[]): boolean =>
    all.some(({ name }) => nameKey(name) === nameKey(one.name));
  const others = present.map(({ other }) => other);
  const joined = bands
    .filter((band) => !isNamed(band, others))
    .flatMap((band) => editing.findOrAdd(band, entry.name, entry.id) ?? []);
  return ({ entryId }) => {
    for (const { id } of others.filter((other) => !isNamed(other, bands)))
      store.delete(relationsTable, { entry_id: entry.id, type: 'member', other_id: id });
    for (const id of joined)
      store.run(
        "INSERT INTO relations (entry_id, type, other_id) VALUES (?, 'member', ?) ON CONFLICT DO NOTHING",
        entry.id,
        entryId(id),
      );
  };
}

/** A field keeps its place and its visibility, even when it is emptied. */
function fieldChange(
  { task: { store }, roster }: Editing,
  entry: Entry,
  label: string,
  { fields }: RosterRow,
): Change {
  const own = fieldLabels(entry.fields);
  const stored = entry.fields[own.indexOf(ownLabel(own, label, roster.labels))];
  const [given] = fields ?? [];
  return ({ resolveNames }) => {
    const value = resolveNames(withFormerLinks(store, given?.value ?? '', stored?.value ?? ''));
    if (stored) store.update(fieldsTable, stored.id, { value });
    else if (given) store.insert(fieldsTable, { entry_id: entry.id, name: given.name, value });
  };
}

const realmNamed = (name: string | undefined): Named | undefined =>
  name ? { kind: 'realm', name } : undefined;

export function cellChange(editing: Editing, returning: Returning, label: string): Change {
  const { task, columns, roster, findOrAdd } = editing;
  const { store } = task;
  const { entry, theirs, ours, changed, contested } = returning;
  const system = columns.all.find(({ header }) => header === label)?.system;
  if (system) return sheetChange(editing, returning, label, system);

  const read = (...labels: string[]): RosterRow =>
    roster.read(labels.map((one) => [one, theirs.get(one)]));
  const row = read(label);
  const setting = (column: string, value: unknown): Change => {
    const cell = typeof value === 'object' ? JSON.stringify(value) : (value ?? null);
    return () => store.update(entriesTable, entry.id, { [column]: cell });
  };
  const pointing = (column: string, named: Named | undefined): Change => {
    if (!named) return setting(column, undefined);
    const id = findOrAdd(named, entry.name, entry.id);
    return ({ entryId }) => {
      if (id) store.update(entriesTable, entry.id, { [column]: entryId(id) });
    };
  };

  switch (label) {
    case 'Name':
      return setting('name', row.name);
    case 'Played as':
      return setting('kind', row.kind);
    case 'Aliases':
      return setting('aliases', row.aliases ?? []);
    case 'Tags':
      return setting('tags', row.tags ?? []);
    case 'Visibility':
      return setting('visibility', row.visibility ?? 'hidden');
    case 'Age':
    case 'Birth date': {
      const edited = [...changed, ...contested].filter((one) => /^(Age|Birth date)$/.test(one));
      // An age that is blanked says nothing against the date beside it.
      const { bornAt } = read(...edited).details ?? read('Birth date').details ?? {};
      return setting('details', { ...entry.details, bornAt });
    }
    case 'Realm':
    case 'Place': {
      const realm = roster.labels.includes('Realm') ? read('Realm').realm : ours.get('Realm');
      const { place } = read('Place');
      if (place) return pointing('place_id', { kind: 'place', name: place, realm });
      return pointing('place_id', realmNamed(realm));
    }
    case 'Birth realm':
      return pointing('origin_id', realmNamed(row.birthRealm));
    case 'Factions':
      return bandsChange(editing, entry, 'faction', row);
    case 'Groups':
      return bandsChange(editing, entry, 'group', row);
    case 'Notes':
      return ({ resolveNames }) =>
        writeBody(
          store,
          entry.id,
          resolveNames(withFormerLinks(store, row.body ?? '', entry.body)),
        );
    default:
      return fieldChange(editing, entry, label, row);
  }
}
