// New entries whose names the campaign has already, and which of them the user merges.
import { compact, memoize } from 'es-toolkit';
import type { MergeChoice, Namesake } from '#shared/features/transfer/commands.ts';
import { CHARACTERS, type Kind } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { nameKey } from '#shared/text/fold.ts';
import { readEntry } from '#electron/core/entries/read.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import { withLinkNames } from '#electron/core/entries/linkNames.ts';
import { keyOf, type Row } from './batch.ts';

const MAX_OFFERS = 200;
const MAX_CANDIDATES = 20;
const ABOUT_LENGTH = 50;

export interface Namesakes {
  /** By their ids in the batch, the entries here that they are merged into. */
  targets: Map<number, number>;
  /** The names of those that are added all the same. */
  beside: string[];
  offers: Namesake[];
}

/** An NPC in one source may be a player character in another. */
const kindsLike = (kind: Kind): readonly Kind[] =>
  CHARACTERS.some((one) => one === kind) ? CHARACTERS : [kind];

function describe(store: Store, id: number): Namesake['candidates'][number] {
  const { name, path, body, fields } = readEntry(store, id);
  const text = withLinkNames(
    store,
    body.slice(0, 500) || fields.map(({ value }) => value).join(', '),
  );
  const start = text.replace(/\s+/g, ' ').trim().slice(0, ABOUT_LENGTH);
  return { id, name, about: compact([path[0] && `in ${path[0].name}`, start]).join(': ') };
}

/** `taken` are the entries here that others of the source stand for. Without a `choice`, none is offered. */
export function findNamesakes(
  store: Store,
  fresh: Row[],
  taken: Set<number>,
  choice: MergeChoice | undefined,
): Namesakes {
  const found: Namesakes = { targets: new Map(), beside: [], offers: [] };
  const { merge, mergeInto = {} } = choice ?? {};
  const described = memoize((id: number) => describe(store, id));
  const groups = Map.groupBy(
    fresh.filter(({ trashed_at }) => !trashed_at),
    ({ kind, name }) => `${kindsLike(kind as Kind).join()} ${nameKey(String(name))}`,
  );
  for (const group of groups.values()) {
    const first = group[0] as Row;
    const stored = store.values<number>(
      `SELECT entry_id FROM search_keys WHERE key = +? AND kind IN ${LISTED} ORDER BY entry_id`,
      nameKey(String(first.name)),
      JSON.stringify(kindsLike(first.kind as Kind)),
    );
    const free = stored.filter((id) => !taken.has(id));
    const only = merge && group.length === 1 && free.length === 1 ? free[0] : undefined;
    for (const entry of group) {
      const [key, name] = [keyOf(entry), String(entry.name)];
      const into = (Object.hasOwn(mergeInto, key) ? mergeInto[key] : only) ?? null;
      if (into) {
        if (!free.includes(into))
          throw new Refusal(`${name} can be merged only with a namesake of the same kind.`);
        if (taken.has(into))
          throw new Refusal(`Two entries cannot both be merged with ${described(into).name}.`);
        taken.add(into);
        found.targets.set(Number(entry.id), into);
      } else if (stored.length > 0) found.beside.push(name);
      if (choice && free.length > 0 && found.offers.length < MAX_OFFERS) {
        const candidates = free.slice(0, MAX_CANDIDATES).map(described);
        found.offers.push({ key, name, candidates, into });
      }
    }
  }
  return found;
}
