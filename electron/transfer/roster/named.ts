// The realms, places, factions and groups that the cells of a roster name.
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import { nameKey } from '#shared/text/fold.ts';
import { holdersOf, realmAmong, requireRow } from '#electron/core/entries/read.ts';
import { vocabularyOf } from '#electron/core/settings/systems.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import type { ImportTask } from '../reading.ts';
import type { Origin } from '../batch/origin.ts';
import { groupKey } from './identity.ts';

export interface Named {
  kind: Kind;
  name: string;
  /** Of a place. */
  realm?: string;
}

/** An entry's id in the batch, for the character `who`, who may be here already as `whoId`. */
export type FindOrAdd = (named: Named, who: string, whoId?: number) => number | undefined;

/** Between namesakes it takes the one that the character has or the roster made, or else none. */
export function namedFinder(
  { store, report }: ImportTask,
  builder: BatchBuilder,
  origin: Origin,
): FindOrAdd {
  const keyOf = ({ kind, name, realm }: Named): string => `${kind}:${groupKey(name, realm)}`;

  const storedAs = ({ kind, name, realm }: Named): number[] => {
    const realms = realm ? storedAs({ kind: 'realm', name: realm }) : undefined;
    const realmOf = (id: number): number =>
      realmAmong(holdersOf(store, requireRow(store, id)))?.id ?? 0;
    return store
      .values<number>(
        'SELECT entry_id FROM search_keys WHERE key = ? AND kind = ?',
        nameKey(name),
        kind,
      )
      .filter((id) => !realms || realms.includes(realmOf(id)));
  };

  const relatedTo = (id: number): number[] => {
    const row = requireRow(store, id);
    const bands = store.values<number>('SELECT other_id FROM relations WHERE entry_id = ?', id);
    return [...holdersOf(store, row).map((holder) => holder.id), row.origin_id ?? 0, ...bands];
  };

  const add = (named: Named, who: string): number => {
    const { kind, name, realm } = named;
    const placeId = realm ? findOrAdd({ kind: 'realm', name: realm }, who) : undefined;
    const id = builder.newId();
    const scale = kind === 'realm' && vocabularyOf(store).level;
    const unset = scale ? `, whose ${scale.abbreviation} is not set` : '';
    report.first.list(`New ${KINDS[kind].noun}s${unset}`, name);
    builder.addEntry(id, { kind, name, placeId }, { source: origin.prefix + keyOf(named) });
    return id;
  };

  /** By key: the ids in the batch of all that go by it, under their ids in the campaign. */
  const met = new Map<string, Map<number | undefined, number>>();
  const findOrAdd: FindOrAdd = (named, who, whoId) => {
    const key = keyOf(named);
    const { kind, name } = named;
    const found =
      met.get(key) ?? new Map(storedAs(named).map((id) => [id, builder.outsider({ id, name })]));
    if (found.size === 0) found.set(undefined, add(named, who));
    met.set(key, found);
    if (found.size === 1) return [...found.values()][0];

    const related = (whoId ? relatedTo(whoId) : []).find((id) => found.has(id));
    const id = found.get(related ?? origin.entries.get(key)?.id);
    if (!id)
      report.first.list(
        `There is more than one ${KINDS[kind].noun} "${name}", so none is set for`,
        who,
      );
    return id;
  };
  return findOrAdd;
}
