import type { Qualities, ListedRelation } from '#shared/features/relations/commands.ts';
import { KINDS } from '#shared/model/kinds.ts';
import {
  isBuiltIn,
  type RelationKey,
  RELATIONS,
  sentenceOf,
} from '#shared/features/relations/model.ts';
import { Refusal } from '#shared/refusal.ts';
import { fold } from '#shared/text/fold.ts';
import {
  describeAll,
  type EntryRow,
  requireRow,
  requireRows,
} from '#electron/core/entries/read.ts';
import { given, type Store } from '#electron/core/file/store.ts';
import { assertFresh, done, type Handlers } from '#electron/core/handler.ts';
import { requireRankOf } from './ranks.ts';
import { EDGE_COLUMNS, type Stored, withMutual } from './sql.ts';
import { relationsTable } from '#electron/core/tables.ts';

type StoredRelation = Omit<ListedRelation, 'other' | 'rank'>;

const AT_KEY = 'entry_id = @entryId AND type = @type AND other_id = @otherId';
const PLAIN = { attitude: 'neutral', note: '', visibility: 'hidden', rankId: null } as const;

function reversed<Key extends RelationKey>(key: Key): Key {
  return { ...key, entryId: key.otherId, otherId: key.entryId };
}

function storedAt(store: Store, key: RelationKey): StoredRelation | undefined {
  const row = store.row<Stored<StoredRelation>>(
    `SELECT ${EDGE_COLUMNS}, note, rank_id AS rankId FROM relations r WHERE ${AT_KEY}`,
    key,
  );
  return row && withMutual(row);
}

/** A mutual relation is stored once, and found from either end. */
function find(store: Store, key: RelationKey): StoredRelation | undefined {
  const found = storedAt(store, key);
  if (found) return found;
  const opposite = storedAt(store, reversed(key));
  return opposite?.mutual ? opposite : undefined;
}

function requireRelation(store: Store, key: RelationKey): StoredRelation {
  const relation = find(store, key);
  if (!relation) throw new Refusal('That relation is no longer there.');
  return relation;
}

/** The stored relation that already says what this one does, or half of it. */
function overlapOf(store: Store, relation: StoredRelation): StoredRelation | undefined {
  return find(store, relation) ?? (relation.mutual ? find(store, reversed(relation)) : undefined);
}

function quoted(store: Store, { entryId, type, otherId }: RelationKey): string {
  return `“${sentenceOf(requireRow(store, entryId).name, type, requireRow(store, otherId).name)}”`;
}

function alreadyThere(store: Store, key: RelationKey): Refusal {
  return new Refusal(`The relation ${quoted(store, key)} is there already.`);
}

function insert(store: Store, relation: StoredRelation): void {
  const { entryId, otherId, rankId, type, mutual, attitude, note, visibility } = relation;
  store.insert(relationsTable, {
    entry_id: entryId,
    type,
    other_id: otherId,
    mutual: Number(mutual),
    attitude,
    note,
    rank_id: rankId,
    visibility,
  });
}

function remove(store: Store, key: RelationKey): void {
  store.run(`DELETE FROM relations WHERE ${AT_KEY}`, key);
}

function replace(store: Store, old: StoredRelation, changed: StoredRelation): void {
  remove(store, old);
  const overlap = overlapOf(store, changed);
  if (overlap) throw alreadyThere(store, overlap);
  insert(store, changed);
}

/** "Rival of" is the "rival of" in use already, so that one filter finds both. */
function spelled(store: Store, typed: string): string {
  const folded = fold(typed);
  if (isBuiltIn(folded)) return folded;
  const inUse = store.values<string>('SELECT DISTINCT type FROM relations');
  return inUse.find((type) => fold(type) === folded) ?? typed;
}

/** Returns the relation that stands in the way, if there is one, and then adds nothing. */
function addRelation(
  store: Store,
  entryId: number,
  type: string,
  otherId: number,
  qualities: Qualities = {},
): RelationKey | undefined {
  const mutual = isBuiltIn(type) && RELATIONS[type].mutual === true;
  const relation = { entryId, type, otherId, mutual, ...PLAIN, ...given(qualities) };
  const overlap = overlapOf(store, relation);
  // One key for both orders lets the journal see a partnership made twice as the same row.
  if (!overlap) insert(store, mutual && otherId < entryId ? reversed(relation) : relation);
  return overlap;
}

function assertEnds(from: EntryRow, type: string, to: EntryRow): void {
  if (from.id === to.id) {
    throw new Refusal(
      isBuiltIn(type)
        ? `${from.name} cannot be their own ${type}.`
        : `A relation needs two entries, and both ends are ${from.name}.`,
    );
  }
  if (!isBuiltIn(type)) return;
  if (!RELATIONS[type].from.includes(from.kind) || !RELATIONS[type].to.includes(to.kind)) {
    const [one, another] = [from, to].map(({ kind, name }) => `the ${KINDS[kind].noun} ${name}`);
    throw new Refusal(`A ${type} relation cannot run from ${one} to ${another}.`);
  }
}

function assertQualities(store: Store, type: string, otherId: number, set: Qualities): void {
  if (isBuiltIn(type) && set.mutual !== undefined) throw fixed('direction', type);
  if (!set.rankId) return;
  if (type !== 'member') throw new Refusal('Only a member can hold a rank.');
  requireRankOf(store, otherId, set.rankId);
}

function fixed(what: string, type: string): Refusal {
  return new Refusal(`The ${what} of a ${type} relation is fixed.`);
}

function labelOf(store: Store, relation: StoredRelation, set: Qualities): string {
  const sentence = quoted(store, relation);
  if (set.visibility === 'players') return `Reveal ${sentence} to players`;
  if (set.visibility === 'hidden') return `Hide ${sentence} from players`;
  if (set.rankId === undefined) return `Change the relation ${sentence}`;
  const [member, band] = [relation.entryId, relation.otherId].map(
    (id) => requireRow(store, id).name,
  );
  return `Change the rank of ${member} in ${band}`;
}

export const editHandlers: Handlers<`relation.${'add' | 'remove' | 'update' | 'reverse'}`> = {
  'relation.add'({ store, each }, { ids, type: typed, otherId, ...qualities }) {
    const rows = requireRows(store, ids);
    const other = requireRow(store, otherId);
    const type = spelled(store, typed);
    assertQualities(store, type, otherId, qualities);
    // Saying a thing twice is harmless, but details that were given must not vanish in silence.
    const hasDetails = Object.keys(given(qualities)).length > 0;
    each('Adding relations', rows, (row) => {
      assertEnds(row, type, other);
      const overlap = addRelation(store, row.id, type, otherId, qualities);
      if (overlap && hasDetails) throw alreadyThere(store, overlap);
    });
    const who = describeAll(rows);
    if (!isBuiltIn(type)) return done(`Add the relation “${sentenceOf(who, type, other.name)}”`);
    return done(
      type === 'member' ? `Add ${who} to ${other.name}` : `Make ${other.name} a ${type} of ${who}`,
    );
  },

  'relation.remove'({ store, each }, { ids, type: typed, otherId }) {
    const rows = requireRows(store, ids);
    const other = requireRow(store, otherId);
    const type = spelled(store, typed);
    each('Removing relations', rows, ({ id }) => {
      // A revert can bring back a second spelling of a type, so the exact one goes first.
      const relation =
        find(store, { entryId: id, type: typed, otherId }) ??
        find(store, { entryId: id, type, otherId });
      if (relation) remove(store, relation);
    });
    const who = describeAll(rows);
    if (!isBuiltIn(type)) return done(`Remove the relation “${sentenceOf(who, type, other.name)}”`);
    return done(
      type === 'member'
        ? `Take ${who} out of ${other.name}`
        : `Remove ${other.name} as a ${type} of ${who}`,
    );
  },

  'relation.update'({ store }, { set, base, ...key }) {
    const relation = requireRelation(store, key);
    assertFresh(relation, base);
    assertQualities(store, relation.type, relation.otherId, set);
    const changed = { ...relation, ...given(set) };
    if (changed.type !== relation.type) {
      if (isBuiltIn(relation.type)) throw fixed('type', relation.type);
      // Without its own row in the way, the only use of a type can change its spelling.
      remove(store, relation);
      changed.type = spelled(store, changed.type);
      if (isBuiltIn(changed.type))
        throw new Refusal(`A relation cannot become a ${changed.type} relation. Add one instead.`);
    }
    replace(store, relation, changed);
    return done(labelOf(store, changed, set));
  },

  'relation.reverse'({ store }, key) {
    const relation = requireRelation(store, key);
    if (isBuiltIn(relation.type)) throw fixed('direction', relation.type);
    replace(store, relation, reversed(relation));
    return done(`Reverse the relation ${quoted(store, relation)}`);
  },
};
