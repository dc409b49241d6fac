import { randomUUID } from 'node:crypto';
import { isEmptyObject, isEqual, memoize, omit, pick } from 'es-toolkit';
import type { Existing } from '#shared/features/transfer/commands.ts';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Report } from '../report.ts';
import { readRecord, writeRecord } from './arrivals.ts';
import { blend } from './blend.ts';
import { compare, type Imported } from './merge.ts';
import { type Change, type Digests, type Edit, isOurs, keyOf, type Row } from './batch.ts';
import { digestsOf, storedWhole, valueColumns, type WholeEntry } from './parts.ts';
import { inserter, ROWS_AT_ONCE, type Shape, type Shapes } from './shapes.ts';
import { entriesTable, sheetsTable } from '#electron/core/tables.ts';

const IN_TRASH = 'Here already, but in the trash';

interface Comparison {
  fingerprint?: number;
  exported?: Digests;
  unsaid?: string[];
  isUntouched?: boolean;
  mergedAs?: string | null;
}

/** As a new entry gets it. The age at creation is filled in unasked. */
const isBlankSheet = ({ data }: Row): boolean =>
  Object.values(omit(JSON.parse(String(data)), ['startingAge'])).every(isEmptyObject);

/** Writes entries with all their rows, and records what it wrote for the next import to compare. */
export class EntryWriter {
  readonly #store: Store;
  readonly #shapes: Shapes;
  readonly #report: Report;
  readonly #columns: string[];
  readonly #insertEntry: ReturnType<typeof inserter>;
  readonly #inserter = memoize((shape: Shape) => inserter(this.#store, shape));
  /** Created, but not yet written. */
  readonly #waiting: WholeEntry[] = [];

  constructor(store: Store, shapes: Shapes, report: Report) {
    const entries = shapes.get('entries') as Shape;
    this.#store = store;
    this.#shapes = shapes;
    this.#report = report;
    this.#columns = valueColumns(entries);
    this.#insertEntry = inserter(store, entries, 'import_digests');
  }

  /** The entry is in the campaign only after `flush`. */
  create(whole: WholeEntry, fingerprint: number | undefined): void {
    const { entry } = whole;
    const digests = digestsOf(this.#columns, whole);
    const imported: Imported = { ours: isOurs(entry) || undefined, fingerprint, parts: digests };
    const added = { uuid: entry.uuid ?? randomUUID(), import_digests: JSON.stringify(imported) };
    if (this.#waiting.push({ ...whole, entry: { ...entry, ...added } }) === ROWS_AT_ONCE)
      this.flush();
  }

  flush(): void {
    const wholes = this.#waiting.splice(0);
    this.#insertEntry(wholes.map(({ entry }) => entry));
    const parts = wholes.flatMap((whole) => [...whole.parts.values()]);
    for (const [shape, alike] of Map.groupBy(parts, (part) => part.shape))
      this.#inserter(shape)(alike.flatMap(({ rows }) => rows));
  }

  /** Adds to a namesake what it lacks. From then on the source knows that entry as its own. */
  merge(whole: WholeEntry, fingerprint: number | undefined): void {
    const { entry } = whole;
    const id = Number(entry.id);
    const stored = storedWhole(this.#store, this.#shapes, id);
    const { whole: blended, kept } = blend(stored, whole, isBlankSheet);
    const [before, after] = [stored, blended].map((one) => digestsOf(this.#columns, one));
    for (const [part, digest] of Object.entries(after ?? {}))
      if (digest !== before?.[part]) this.#replace(part, stored, blended);
    if (kept.length > 0)
      this.#report.first.list(
        'In a merge, yours stay as they are and those of the source are left out',
        `${stored.entry.name} (${kept.join(', ')})`,
      );
    const parts = digestsOf(this.#columns, whole);
    writeRecord(
      this.#store,
      id,
      { ours: isOurs(entry) || undefined, fingerprint, parts },
      keyOf(entry),
    );
  }

  /** Brings an entry that is here already up to date, as far as the user allows. True if it changed. */
  update(
    whole: WholeEntry,
    existing: Existing,
    { fingerprint, exported, unsaid = [], isUntouched, mergedAs }: Comparison,
  ): boolean {
    const { entry } = whole;
    const [id, ours] = [Number(entry.id), isOurs(entry) || undefined];
    const { name, kind, trashed_at } = requireRow(this.#store, id);
    if (trashed_at && !entry.trashed_at) this.#report.first.list(IN_TRASH, name);
    // Kinds of different lists have different sheets, so an entry never changes between them.
    if (KINDS[entry.kind as Kind].list !== KINDS[kind].list) entry.kind = kind;

    const record = readRecord(this.#store, id, mergedAs);
    const last = record && record.ours === ours ? record : undefined;
    if (fingerprint !== undefined && fingerprint === last?.fingerprint) return false;
    const incoming = {
      ...omit(digestsOf(this.#columns, whole), unsaid),
      ...pick(last?.parts ?? {}, unsaid),
    };
    if (isEqual(incoming, last?.parts)) return false;
    const stored = storedWhole(this.#store, this.#shapes, id);
    const here = digestsOf(this.#columns, stored);
    const { changed, contested } = compare({
      incoming,
      // Another program says nothing of the parts that it never had.
      stored: ours ? here : pick(here, Object.keys({ ...incoming, ...last?.parts })),
      imported: last?.parts,
      exported,
    });

    // The export itself wrote what had changed here into the file, such as that the entry is revealed.
    if (isUntouched && [...changed, ...contested].every((part) => part === 'note_files'))
      return false;

    const taken = this.#allowed(name, existing, changed, contested);
    if (taken.length === 0) return false;

    for (const part of taken) this.#replace(part, stored, whole);
    // A part that was not taken keeps its old checksum, so that it is offered again.
    const left = contested.filter((part) => !taken.includes(part));
    const parts = {
      ...incoming,
      ...Object.fromEntries(left.map((part) => [part, last?.parts[part] ?? 0])),
    };
    const imported: Imported = {
      ours,
      fingerprint: left.length > 0 ? undefined : fingerprint,
      parts,
    };
    writeRecord(this.#store, id, imported, mergedAs);
    return true;
  }

  /** The same for an entry of which the source holds single values. */
  edit(
    { name, trashed, changed, contested }: Edit,
    existing: Existing,
    placed: Parameters<Change>[0],
  ): boolean {
    if (trashed) this.#report.first.list(IN_TRASH, name);
    const taken = this.#allowed(name, existing, changed, contested);
    for (const change of taken) change(placed);
    return taken.length > 0;
  }

  /** Reports the differences that it leaves out. */
  #allowed<Part>(name: string, existing: Existing, changed: Part[], contested: Part[]): Part[] {
    if (existing === 'keep' && changed.length > 0)
      this.#report.first.list(
        'Changed in the source, and left as they are until you choose to update',
        name,
      );
    if (contested.length > 0) {
      const fate =
        existing === 'replace'
          ? 'the source wins'
          : 'your version stays unless you choose to replace';
      this.#report.first.list(`Different here and in the source; ${fate}`, name);
    }
    return { keep: [], copy: [], update: changed, replace: [...changed, ...contested] }[existing];
  }

  #replace(part: string, stored: WholeEntry, { entry, parts }: WholeEntry): void {
    const id = Number(entry.id);
    if (this.#columns.includes(part))
      return this.#store.update(entriesTable, id, { [part]: entry[part] ?? null });
    const old = stored.parts.get(part);
    if (old?.shape.name === 'sheets')
      this.#store.delete(sheetsTable, { entry_id: id, system: String(old.rows[0]?.system) });
    else if (old) this.#store.run(`DELETE FROM ${old.shape.name} WHERE entry_id = ?`, id);
    const incoming = parts.get(part);
    if (incoming) this.#inserter(incoming.shape)(incoming.rows);
  }
}
