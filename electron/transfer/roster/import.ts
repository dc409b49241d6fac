import type { ImportReport } from '../../../shared/contract/transfer.ts';
import { type Kind, KINDS } from '../../../shared/model/kinds.ts';
import { fold, nameKey } from '../../../shared/text/fold.ts';
import { countOf } from '../../../shared/text/numbers.ts';
import { createEntry, linkNewEntries } from '../../campaign/entries/create.ts';
import { holdersOf, realmAmong, requireRow } from '../../campaign/entries/read.ts';
import { addRelation } from '../../campaign/ties/relations.ts';
import type { Store } from '../../campaign/file/store.ts';
import type { Context } from '../../campaign/handler.ts';

import type { Roster } from './read.ts';

const MAX_LISTED = 50;

export function firstOf(messages: string[]): string[] {
  const rest = messages.length - MAX_LISTED;
  return rest > 0
    ? [...messages.slice(0, MAX_LISTED), `And ${countOf(rest, 'more', 'more')} like these.`]
    : messages;
}

function someOf(names: string[]): string {
  return names.slice(0, 5).join(', ') + (names.length > 5 ? ' and others' : '');
}

/** The entries that go by a name or alias. The search index is as it was before this import. */
function named(store: Store, kind: Kind, name: string): number[] {
  return store.values(
    'SELECT entry_id FROM search_keys WHERE key = ? AND kind = ? ORDER BY entry_id',
    nameKey(name),
    kind,
  );
}

/** Adds a roster to the campaign, or in a dry run only works out the report. */
export function importRoster(
  { store, each }: Context,
  roster: Roster,
  dryRun: boolean,
): ImportReport {
  const created: ImportReport['created'] = {};
  const warnings = [...roster.warnings];
  const made: Parameters<typeof linkNewEntries>[1] = [];
  let pretendId = 0;
  const create: typeof createEntry = (_, draft, source) => {
    created[draft.kind] = (created[draft.kind] ?? 0) + 1;
    const id = dryRun ? --pretendId : createEntry(store, draft, source);
    made.push({ kind: draft.kind, name: draft.name, aliases: draft.aliases, body: draft.body, id });
    return id;
  };

  const known = new Map<string, number>();
  const findOrCreate = (kind: Kind, name: string, realmId?: number): number => {
    const key = `${kind} ${realmId} ${nameKey(name)}`;
    if (!known.has(key)) {
      const candidates = named(store, kind, name).filter(
        (id) =>
          realmId === undefined ||
          realmAmong(holdersOf(store, requireRow(store, id)))?.id === realmId,
      );
      const what = `${KINDS[kind].noun} "${name}"`;
      if (candidates.length > 1)
        warnings.push(`There is more than one ${what}; the oldest is used.`);
      if (candidates.length === 0)
        warnings.push(`The ${what} is new${kind === 'realm' ? ', and its C/O is not set' : ''}.`);
      known.set(key, candidates[0] ?? create(store, { kind, name, placeId: realmId }));
    }
    return known.get(key) ?? 0;
  };

  const seen = (source: string): boolean =>
    store.count('entries WHERE source = ? AND trashed_at IS NULL', source) > 0;
  const { repeated = [], fresh = [] } = Object.groupBy(roster.rows, ({ source }) =>
    seen(source) ? 'repeated' : 'fresh',
  );
  const namesakes = fresh
    .filter(({ kind, name }) =>
      named(store, kind, name).some((id) => fold(requireRow(store, id).name) === fold(name)),
    )
    .map(({ name }) => name);

  each('Importing', fresh, (row) => {
    const realmId = row.realm ? findOrCreate('realm', row.realm) : undefined;
    const placeId = row.place ? findOrCreate('place', row.place, realmId) : realmId;
    const originId = row.birthRealm ? findOrCreate('realm', row.birthRealm) : undefined;
    const bandIds = row.bands.map(({ kind, name }) => findOrCreate(kind, name));
    const id = create(store, { ...row, placeId, originId }, row.source);
    if (!dryRun) for (const bandId of bandIds) addRelation(store, id, 'member', bandId);
  });

  const overlaps = [
    repeated.length > 0 &&
      `${countOf(repeated.length, 'row was', 'rows were')} imported before and left out: ${someOf(repeated.map(({ name }) => name))}.`,
    namesakes.length > 0 &&
      `${countOf(namesakes.length, 'name is', 'names are')} on the roster already and added again: ${someOf(namesakes)}.`,
  ].filter((warning) => warning !== false);
  return {
    created,
    links: linkNewEntries(store, made, dryRun),
    warnings: firstOf([...overlaps, ...warnings]),
  };
}
