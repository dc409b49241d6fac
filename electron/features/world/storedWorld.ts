import { memoize } from 'es-toolkit';
import type { z } from 'zod';
import type { EntryDraft } from '#shared/model/entry.ts';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import { type LedgerLine, levelAt } from '#shared/model/levels.ts';
import { explainIssue, Refusal } from '#shared/refusal.ts';
import { birthForAge } from '#shared/rules/calendar/date.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { sheetType } from '#shared/rules/loadedSystems.ts';
import type { Note, WorldEntry, World } from '#shared/rules/world/world.ts';
import { createEntry } from '#electron/core/entries/create.ts';
import { moveEntry } from '#electron/core/entries/move.ts';
import {
  findRow,
  holdersOf,
  realmAmong,
  requireRef,
  requireRow,
} from '#electron/core/entries/read.ts';
import { compiled } from '#electron/core/entries/sheetData.ts';
import { requireSheetType, storedSheet, writeSheet } from '#electron/core/entries/sheets.ts';
import { LISTED } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
import { addLine, ledgerOf, type NewLine } from '#electron/core/settings/ledger.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import { Notes } from '#electron/features/chronicle/index.ts';
import { entriesTable } from '#electron/core/tables.ts';

export interface WorkingSheet {
  self: WorldEntry;
  system: string;
  data: unknown;
  /** As it was when it was read, in JSON. */
  before: string;
}

/** Among thousands of sheets, a refusal has to say whose it is. */
function checked(self: WorldEntry, schema: z.ZodType, data: unknown): unknown {
  const result = schema.safeParse(data);
  if (!result.success) throw new Refusal(`${self.name}: ${explainIssue(result.error)}`);
  return result.data;
}

/** Reads the file as the rules ask, and holds every change in memory until `save`. */
export class StoredWorld implements World {
  now: number;
  readonly charts: Charts;
  readonly notes: Notes;

  passed = 0;
  /** Told of every sheet that a rule asks for, since the rule may change it. */
  onSheet?: (sheet: WorkingSheet) => void;
  readonly #context: Context;
  readonly #sheets = new Map<number, WorkingSheet[]>();
  readonly #pending: (() => void)[] = [];

  constructor(context: Context, notes = new Notes()) {
    this.#context = context;
    this.notes = notes;
    this.now = campaignNow(context.store);
    this.charts = loadCharts(context.store);
  }

  readonly #realmAround = memoize((placeId: number): number | null => {
    const { store } = this.#context;
    const place = requireRow(store, placeId);
    return realmAmong([place, ...holdersOf(store, place)])?.id ?? null;
  });

  readonly find = memoize((id: number | null | undefined): WorldEntry | undefined => {
    const row = id ? findRow(this.#context.store, id) : undefined;
    if (row?.trashed_at !== null) return undefined;
    const { kind, name, place_id: placeId, origin_id: originId } = row;
    const realmId = kind === 'realm' ? row.id : placeId && this.#realmAround(placeId);
    return { id: row.id, kind, name, details: JSON.parse(row.details), placeId, realmId, originId };
  });

  get(id: number): WorldEntry {
    const entry = this.find(id);
    if (entry) return entry;
    throw new Refusal(`${requireRow(this.#context.store, id).name} is in the trash.`);
  }

  sheet<Data>(id: number, system: string, schema: z.ZodType<Data>): Data {
    const sheet =
      this.#sheets.get(id)?.find((held) => held.system === system) ??
      this.#read(this.get(id), system, schema);
    this.onSheet?.(sheet);
    return sheet.data as Data;
  }

  birthOfAge(years: number): number {
    return birthForAge(years, this.now, campaignCalendar(this.#context.store));
  }

  hasSheet(id: number, system: string): boolean {
    return this.#context.store.count('sheets WHERE entry_id = ? AND system = ?', id, system) > 0;
  }

  readonly ledger = memoize((realmId: number): LedgerLine[] =>
    ledgerOf(this.#context.store, realmId),
  );

  level(id: number, at = this.now): number | null {
    const { realmId } = this.get(id);
    return realmId && levelAt(this.ledger(realmId), at);
  }

  changeLevel(realmId: number, change: Omit<NewLine, 'at'>): void {
    const [ledger, line] = [this.ledger(realmId), { ...change, id: 0, at: this.now }];
    ledger.splice(ledger.findLastIndex(({ at }) => at <= line.at) + 1, 0, line);
    this.#pending.push(() => addLine(this.#context.store, realmId, line));
  }

  localDay(id: number): number {
    return this.find(this.get(id).realmId)?.details.dayLength ?? DAY;
  }

  contents(id: number, kinds: Kind[]): WorldEntry[] {
    // The unary plus keeps SQLite on the index by place.
    const sql = `SELECT id FROM entries WHERE place_id = +? AND +kind IN ${LISTED} ORDER BY id`;
    return this.#entries(sql, id, JSON.stringify(kinds));
  }

  all(kind: Kind): WorldEntry[] {
    return this.#entries('SELECT id FROM entries WHERE kind = +? ORDER BY id', kind);
  }

  best(column: string, atLeast: number, limit: number): WorldEntry[] {
    return this.#entries(
      `SELECT entry_id FROM index_values
       WHERE key_id = (SELECT id FROM index_keys WHERE list = 'roster' AND key = ?) AND value >= ?
       ORDER BY value DESC LIMIT ?`,
      column,
      atLeast,
      limit,
    );
  }

  parents(id: number): WorldEntry[] {
    return this.#related('other_id', 'entry_id', id, 'parent');
  }

  members(id: number): WorldEntry[] {
    return this.#related('entry_id', 'other_id', id, 'member');
  }

  memberships(id: number): WorldEntry[] {
    return this.#related('other_id', 'entry_id', id, 'member');
  }

  tell(note: Note | string): void {
    this.notes.add(typeof note === 'string' ? { text: note } : note, this.now);
  }

  pass(seconds: number): void {
    this.passed += seconds;
  }

  move(id: number, placeId: number): void {
    this.#pending.push(() => this.#move(id, placeId));
  }

  create(draft: EntryDraft, arrivals: number[] = []): void {
    this.#pending.push(() => {
      const made = createEntry(this.#context.store, draft);
      for (const id of arrivals) this.#move(id, made);
    });
  }

  trash(id: number): void {
    const { store, wallClock } = this.#context;
    this.#pending.push(() => store.update(entriesTable, id, { trashed_at: wallClock() }));
  }

  /** Writes every change, each row once, and gives the sheets that changed. */
  save(): WorkingSheet[] {
    const { store, each } = this.#context;
    const changed: WorkingSheet[] = [];
    each('Writing sheets', [...this.#sheets.values()].flat(), (sheet) => {
      const { self, system, data, before } = sheet;
      if (JSON.stringify(data) === before) return;
      const schema = compiled(requireSheetType(system, self).schema);
      writeSheet(store, self.id, system, checked(self, schema, data));
      changed.push(sheet);
    });
    for (const write of this.#pending) write();
    return changed;
  }

  #move(id: number, placeId: number): void {
    const { store } = this.#context;
    moveEntry(store, requireRow(store, id), requireRef(store, placeId));
  }

  #read(self: WorldEntry, system: string, schema: z.ZodType): WorkingSheet {
    const stored = storedSheet(this.#context.store, self.id, system);
    // A sheet is checked as it is written, so its own schema has nothing to add.
    const isOwn = schema === sheetType(system, KINDS[self.kind].subject)?.schema;
    // A schema's defaults can share their parts, and a working copy must not.
    const before =
      (isOwn && stored) || JSON.stringify(checked(self, schema, JSON.parse(stored ?? '{}')));
    const sheet = { self, system, data: JSON.parse(before), before };
    this.#sheets.set(self.id, [...(this.#sheets.get(self.id) ?? []), sheet]);
    return sheet;
  }

  #related(wanted: string, known: string, id: number, type: string): WorldEntry[] {
    const sql = `SELECT ${wanted} FROM relations WHERE ${known} = +? AND type = +? ORDER BY 1`;
    return this.#entries(sql, id, type);
  }

  #entries(sql: string, ...parameters: unknown[]): WorldEntry[] {
    return this.#context.store
      .values<number>(sql, ...parameters)
      .flatMap((id) => this.find(id) ?? []);
  }
}
