import { LISTED } from '#electron/core/file/store.ts';
import type { Inspector } from './inspector.ts';

const YOUNGER_PARENTS = `
  relations r JOIN entries child ON child.id = r.entry_id JOIN entries parent ON parent.id = r.other_id
  WHERE r.type = 'parent' AND parent.trashed_at IS NULL
    AND parent.details ->> 'bornAt' >= child.details ->> 'bornAt'`;

export const births: Inspector = {
  suspects: (store, ids) =>
    store.values(
      `SELECT DISTINCT r.entry_id FROM ${YOUNGER_PARENTS} AND r.entry_id IN ${LISTED}`,
      JSON.stringify(ids),
    ),

  start:
    (store) =>
    ({ id }) =>
      store
        .values<string>(`SELECT parent.name FROM ${YOUNGER_PARENTS} AND r.entry_id = ?`, id)
        .map((name) => ({ check: 'Birth dates', text: `Is no younger than ${name}, a parent.` })),
};
