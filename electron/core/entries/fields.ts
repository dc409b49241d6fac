import { type Field, VISIBILITY_VERBS } from '#shared/model/entry.ts';
import { Refusal } from '#shared/refusal.ts';
import { fold } from '#shared/text/fold.ts';
import type { Store } from '../file/store.ts';
import { assertFresh, done, type Handlers } from '../handler.ts';
import { describeAll, fieldsOf, requireRows } from './read.ts';
import { fieldsTable } from '../tables.ts';

function requireField(store: Store, id: number): Field & { owner: string } {
  const field = store.row<Field & { owner: string }>(
    `SELECT f.id, f.name, f.value, f.visibility, e.name AS owner
     FROM fields f JOIN entries e ON e.id = f.entry_id WHERE f.id = ?`,
    id,
  );
  if (!field) throw new Refusal('That field is no longer there.');
  return field;
}

export const fieldHandlers: Handlers<'field.'> = {
  'field.set'({ store, each }, { ids, name, value }) {
    const rows = requireRows(store, ids);
    each('Setting a field', rows, ({ id }) => {
      const field = fieldsOf(store, id).find((held) => fold(held.name) === fold(name));
      if (field) store.update(fieldsTable, field.id, { value });
      else store.insert(fieldsTable, { entry_id: id, name, value });
    });
    return done(`Set ${name} of ${describeAll(rows)}`);
  },

  'field.update'({ store }, { id, set, base }) {
    const field = requireField(store, id);
    assertFresh(field, base);
    store.update(fieldsTable, id, set);
    const verb = set.visibility ? VISIBILITY_VERBS[set.visibility] : 'Change';
    return done(`${verb} the field ${set.name ?? field.name} of ${field.owner}`);
  },

  'field.remove'({ store }, { id }) {
    const field = requireField(store, id);
    store.delete(fieldsTable, id);
    return done(`Remove the field ${field.name} from ${field.owner}`);
  },
};
