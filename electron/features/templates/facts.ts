import { memoize } from 'es-toolkit';
import type { Details } from '#shared/model/entry.ts';
import type { Facts } from '#electron/core/feature.ts';
import { LISTED } from '#electron/core/file/store.ts';
import { keysTouched } from '#electron/core/journal/touched.ts';

/** Lists show an entry of a user's own kind under the name of that kind's template. */
export const ownKindFacts: Facts = {
  reader(store) {
    const nameOf = memoize((id: number | undefined) =>
      store.value<string>('SELECT name FROM templates WHERE id = ?', id ?? null),
    );
    return ({ kind, details }) => {
      const name = kind === 'custom' ? nameOf((JSON.parse(details) as Details).kindId) : undefined;
      return name === undefined ? undefined : { kind: name };
    };
  },

  dependents(store) {
    const edited = keysTouched(store, 'templates').flat();
    if (edited.length === 0) return [];
    return store.values(
      `SELECT id FROM entries WHERE kind = 'custom' AND details ->> 'kindId' IN ${LISTED}`,
      JSON.stringify(edited),
    );
  },
};
