import { memoize } from 'es-toolkit';
import type { Parsed } from '#shared/contract/index.ts';
import { details, tags } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { leafPaths } from '#shared/model/patch.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { fold } from '#shared/text/fold.ts';
import type { Store } from '../file/store.ts';
import { assertFresh, done, type Handlers } from '../handler.ts';
import { entryNamed, resolveLinks } from './linkNames.ts';
import { createEntry, linkNewEntries, writeBody } from './create.ts';
import { changeKind } from './changeKind.ts';
import { moveEntry } from './move.ts';
import {
  bodyOf,
  describeAll,
  type EntryRow,
  findRef,
  readEntry,
  requireRealm,
  requireRef,
  requireRow,
  requireRows,
} from './read.ts';
import { entriesTable } from '../tables.ts';

type Edit = Parsed<'entry.update'>['set'];

const PART_NAMES: Record<string, string> = {
  body: 'text',
  originId: 'birth realm',
  bornAt: 'birth date',
  techLevel: 'level of technology',
  dayLength: 'day length',
  toward: 'drift',
  days: 'pace of the drift',
};

function labelOf(row: EntryRow, edit: Edit): string {
  const parts = leafPaths(edit).map((path) => path.at(-1) ?? '');
  if (parts.join() === 'name') return `Rename the ${KINDS[row.kind].noun} to ${edit.name}`;
  return `Change the ${parts.map((part) => PART_NAMES[part] ?? part).join(' and ')} of ${row.name}`;
}

function editableValues(store: Store, row: EntryRow): Required<Edit> {
  return {
    name: row.name,
    kind: row.kind,
    aliases: JSON.parse(row.aliases),
    tags: JSON.parse(row.tags),
    body: bodyOf(store, row.id),
    originId: row.origin_id,
    details: JSON.parse(row.details),
  };
}

function ownKindName(store: Store, kindId = 0): string {
  const name = store.value<string>(
    "SELECT name FROM templates WHERE id = ? AND kind = 'custom'",
    kindId,
  );
  if (name === undefined) throw new Refusal('Give the id of one of your own kinds as kindId.');
  return name;
}

const json = (value: unknown): string | undefined =>
  value === undefined ? undefined : JSON.stringify(value);

export const entryHandlers: Handlers<'entry.'> = {
  'entry.get': ({ store }, { id }) => readEntry(store, id),

  'entry.face': ({ store }, { id }) => findRef(store, id) ?? null,

  'entry.create'({ store, each }, { entries }) {
    const ids: number[] = [];
    each('Creating entries', entries, (draft) => ids.push(createEntry(store, draft)));
    linkNewEntries(
      store,
      entries.map((draft, index) => ({ ...draft, id: ids[index] ?? 0 })),
    );
    return { value: ids, label: `Create ${describeAll(entries)}` };
  },

  'entry.update'(context, { id, set, base }) {
    const { store } = context;
    const row = requireRow(store, id);
    assertFresh(editableValues(store, row), base);
    if (set.kind === 'custom' && row.kind !== 'custom')
      throw new Refusal('Use entry.changeKind to give an entry a kind of your own.');
    if (set.kind) changeKind(context, [row], set.kind);
    if (set.originId) requireRealm(store, set.originId);
    store.update(entriesTable, id, {
      name: set.name,
      aliases: json(set.aliases),
      tags: json(set.tags),
      origin_id: set.originId,
      details: set.details && json(parseOrRefuse(details, store.patched(row.details, set.details))),
    });
    if (set.body !== undefined) {
      // An edit with a base comes from an editor, which itself resolves the aliases that are typed into it.
      writeBody(
        store,
        id,
        base ? set.body : resolveLinks(set.body, (name) => entryNamed(store, name)).text,
      );
    }
    return done(labelOf(row, set));
  },

  'entry.move'({ store, each }, { ids, placeId }) {
    const rows = requireRows(store, ids);
    const place = placeId === null ? undefined : requireRef(store, placeId);
    each('Moving', rows, (row) => moveEntry(store, row, place));
    const verb = place && KINDS[place.kind].subject === 'character' ? 'Give' : 'Move';
    return done(`${verb} ${describeAll(rows)} to ${place?.name ?? 'nowhere'}`);
  },

  'entry.changeKind'(context, { ids, kind, kindId }) {
    const { store } = context;
    const rows = requireRows(store, ids);
    const name = kind === 'custom' ? ownKindName(store, kindId) : KINDS[kind].noun;
    changeKind(context, rows, kind);
    if (kind === 'custom')
      for (const row of rows)
        store.update(entriesTable, row.id, {
          details: json(store.patched(row.details, { kindId })),
        });
    return done(`Change the kind of ${describeAll(rows)} to ${name}`);
  },

  'entry.tag'({ store, each }, { ids, add, remove }) {
    const rows = requireRows(store, ids);
    const unwanted = new Set(remove.map(fold));
    const retagged = memoize((stored: string) => {
      const kept = (JSON.parse(stored) as string[]).filter((tag) => !unwanted.has(fold(tag)));
      return json(parseOrRefuse(tags, [...kept, ...add]));
    });
    each('Tagging', rows, (row) =>
      store.update(entriesTable, row.id, { tags: retagged(row.tags) }),
    );
    const who = describeAll(rows);
    return done(
      add.length > 0
        ? `Tag ${who} with ${add.join(', ')}`
        : `Take the tag ${remove.join(', ')} off ${who}`,
    );
  },

  'entry.reveal'({ store }, { ids, visibility }) {
    const rows = requireRows(store, ids);
    for (const row of rows) store.update(entriesTable, row.id, { visibility });
    const who = describeAll(rows);
    return done(visibility === 'players' ? `Reveal ${who} to players` : `Hide ${who} from players`);
  },
};
