import { randomUUID } from 'node:crypto';
import type { EntryDraft, Ref } from '#shared/model/entry.ts';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import type { Patch } from '#shared/model/patch.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { ageAt } from '#shared/rules/calendar/date.ts';
import { holdsIn, type RuleSystem } from '#shared/rules/system.ts';
import { fold } from '#shared/text/fold.ts';
import type { Store } from '../file/store.ts';
import { folderTrail } from './folders.ts';
import { finderAmong, resolveLinks } from './linkNames.ts';
import { addLine } from '../settings/ledger.ts';
import { campaignNow } from '../settings/clock.ts';
import { compiled } from './sheetData.ts';
import { systemsOn } from '../settings/systems.ts';
import { campaignCalendar } from '../settings/calendars.ts';
import { ownKindOf, requireSheetType, writeSheet } from './sheets.ts';
import { holdersOf, realmAmong, requireRealm, requireRef, requireRow } from './read.ts';
import { offeredSystems } from '#shared/rules/loadedSystems.ts';
import { entriesTable, bodiesTable, fieldsTable } from '../tables.ts';

/** Refuses a place that is in the trash, or that cannot hold this kind of entry. */
export function assertFits(entry: { kind: Kind; name: string }, place: Ref): void {
  if (place.trashed) throw new Refusal(`${place.name} is in the trash; restore it first.`);
  if (!KINDS[entry.kind].within.includes(place.kind)) {
    const [inner, outer] = [entry, place].map(
      ({ kind, name }) => `the ${KINDS[kind].noun} ${name}`,
    );
    throw new Refusal(`There is no way to put ${inner} in ${outer}.`);
  }
}

export function writeBody(store: Store, id: number, text: string): void {
  if (text === '') store.delete(bodiesTable, { entry_id: id });
  else store.upsert(bodiesTable, { entry_id: id, text });
}

/** Resolves the `[[Name]]` links in the notes of entries that were made together. */
export function linkNewEntries(store: Store, entries: (EntryDraft & { id: number })[]): void {
  const find = finderAmong(store, () => entries);
  for (const { id, body = '' } of entries) {
    const { text, resolved } = resolveLinks(body, find);
    if (resolved > 0) writeBody(store, id, text);
  }
}

/** A first sheet for an entry, checked but not stored. */
export function newSheet(
  store: Store,
  entry: Pick<EntryDraft, 'kind' | 'name' | 'details'>,
  system: string,
  given: Patch = {},
): unknown {
  const type = requireSheetType(system, entry);
  const bornAt = entry.details?.bornAt;
  const age =
    bornAt === undefined
      ? undefined
      : Math.max(0, ageAt(bornAt, campaignNow(store), campaignCalendar(store)));
  const ownKind = ownKindOf(store, entry.kind, entry.details);
  const sheet = parseOrRefuse(compiled(type.schema), {
    ...type.atCreation?.({ age, ownKind }),
    ...given,
  });
  type.checkEdit?.(given, sheet);
  return sheet;
}

/** The game that a campaign is for: the only one that is on, or else the standard one if that is on. */
function mainSystem(store: Store): RuleSystem | undefined {
  const on = systemsOn(store);
  const standardId = offeredSystems().find((offered) => offered.standard)?.id;
  return on.length === 1 ? on[0] : on.find(({ id }) => id === standardId);
}

/** Unless it was given other sheets, an entry gets that of the campaign's game wherever that holds. */
function firstSheets(store: Store, id: number, draft: EntryDraft): Record<string, Patch> {
  if (draft.sheets && Object.keys(draft.sheets).length > 0) return draft.sheets;
  const { subject } = KINDS[draft.kind];
  const system = subject && mainSystem(store);
  const type = subject && system?.sheets[subject];
  if (!system || !type) return {};
  // One sheet may be open to all the user's own kinds, of which most have no use for it.
  const ownKind = fold(ownKindOf(store, draft.kind, draft.details) ?? '');
  if (subject === 'custom' && !type.ownKinds?.map(fold).includes(ownKind)) return {};
  const realm = realmAmong(holdersOf(store, requireRow(store, id)));
  return holdsIn(realm && JSON.parse(realm.details), system.id) ? { [system.id]: {} } : {};
}

export function createSheets(store: Store, id: number, draft: EntryDraft): void {
  for (const [system, given] of Object.entries(firstSheets(store, id, draft)))
    writeSheet(store, id, system, newSheet(store, draft, system, given));
}

export function createEntry(store: Store, draft: EntryDraft): number {
  if (draft.placeId) assertFits(draft, requireRef(store, draft.placeId));
  if (draft.originId) requireRealm(store, draft.originId);
  const id = store.insert(entriesTable, {
    uuid: randomUUID(),
    kind: draft.kind,
    name: draft.name,
    aliases: JSON.stringify(draft.aliases ?? []),
    tags: JSON.stringify(draft.tags ?? []),
    details: JSON.stringify(draft.details ?? {}),
    visibility: draft.visibility ?? 'hidden',
    place_id: draft.placeId ?? null,
    origin_id: draft.originId ?? null,
    folder_id: folderTrail(store, draft.folderId ?? null).at(-1)?.id,
  });
  if (draft.body) writeBody(store, id, draft.body);
  for (const { name, value, visibility = 'hidden' } of draft.fields ?? []) {
    store.insert(fieldsTable, { entry_id: id, name, value, visibility });
  }
  createSheets(store, id, draft);
  if (draft.level !== undefined) {
    addLine(store, requireRealm(store, id).id, {
      at: campaignNow(store),
      level: draft.level,
      reason: '',
    });
  }
  return id;
}
