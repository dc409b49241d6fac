import { KINDS } from '../../../shared/model/kinds.ts';
import { RELATIONS, type RelationType } from '../../../shared/model/relations.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Store } from '../file/store.ts';
import { done, type Handlers } from '../handler.ts';
import { describeAll, requireRow, requireRows } from '../entries/read.ts';

/** A mutual relation is stored once, on the entry with the lower id. */
function keyOf(id: number, type: RelationType, otherId: number): [number, RelationType, number] {
  return RELATIONS[type].mutual && otherId < id ? [otherId, type, id] : [id, type, otherId];
}

export function addRelation(store: Store, id: number, type: RelationType, otherId: number): void {
  store.run(
    'INSERT INTO relations (entry_id, type, other_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING',
    ...keyOf(id, type, otherId),
  );
}

export const relationHandlers: Handlers<'relation.'> = {
  'relation.add'({ store }, { ids, type, otherId }) {
    const rows = requireRows(store, ids);
    const other = requireRow(store, otherId);
    const { from, to } = RELATIONS[type];
    for (const row of rows) {
      if (row.id === otherId) throw new Refusal(`${row.name} cannot be their own ${type}.`);
      if (!from.includes(row.kind) || !to.includes(other.kind)) {
        const [one, another] = [row, other].map(
          ({ kind, name }) => `the ${KINDS[kind].noun} ${name}`,
        );
        throw new Refusal(`A ${type} relation cannot run from ${one} to ${another}.`);
      }
      addRelation(store, row.id, type, otherId);
    }
    const who = describeAll(rows);
    return done(
      type === 'member' ? `Add ${who} to ${other.name}` : `Make ${other.name} a ${type} of ${who}`,
    );
  },

  'relation.remove'({ store }, { ids, type, otherId }) {
    const rows = requireRows(store, ids);
    const other = requireRow(store, otherId);
    for (const { id } of rows) {
      store.run(
        'DELETE FROM relations WHERE entry_id = ? AND type = ? AND other_id = ?',
        ...keyOf(id, type, otherId),
      );
    }
    const who = describeAll(rows);
    return done(
      type === 'member'
        ? `Take ${who} out of ${other.name}`
        : `Remove ${other.name} as a ${type} of ${who}`,
    );
  },
};
