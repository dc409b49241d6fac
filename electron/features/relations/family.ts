import { upperFirst } from 'es-toolkit';
import type { Parsed } from '#shared/contract/index.ts';
import { type Family, MAX_RELATIVES, type Relative } from '#shared/features/relations/commands.ts';
import { CHARACTERS, KINDS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { AMONG_LISTED, KEY_COLUMNS, listed, relationsAround } from './sql.ts';

const STEPS = {
  parents: "r.type = 'parent' AND r.far = r.other_id",
  children: "r.type = 'parent' AND r.far = r.entry_id",
  partners: "r.type = 'partner'",
};

/** "parent", "grandparent", "great-grandparent", "2× great-grandparent". */
function lineal(noun: 'parent' | 'child', generation: number): string {
  if (generation === 1) return noun;
  if (generation === 2) return `grand${noun}`;
  return `${generation > 3 ? `${generation - 2}× ` : ''}great-grand${noun}`;
}

/** Gathers relatives nearest first, so that the cap leaves out the most distant. */
export function familyOf(store: Store, { id, generations }: Parsed<'relation.family'>): Family {
  const centre = requireRow(store, id);
  if (!CHARACTERS.includes(centre.kind)) {
    throw new Refusal(
      `Only a character has a family tree, not the ${KINDS[centre.kind].noun} ${centre.name}.`,
    );
  }
  const people = new Map<number, Relative>();
  const leftOut = new Set<number>();

  const kin = (step: keyof typeof STEPS, of: number[]): number[] =>
    store.values(
      `SELECT e.id FROM ${relationsAround(`IN ${listed('ids')}`)}
       WHERE ${STEPS[step]} AND e.trashed_at IS NULL GROUP BY e.id ORDER BY sort_key(e.name), e.id`,
      { ids: JSON.stringify(of) },
    );
  /** Returns those of them who are in the tree. Someone related twice keeps the nearer role. */
  const admit = (ids: number[], role: string): number[] => {
    for (const newcomer of ids) {
      if (people.has(newcomer)) continue;
      if (people.size >= MAX_RELATIVES) leftOut.add(newcomer);
      else {
        const { kind, name } = requireRow(store, newcomer);
        people.set(newcomer, { id: newcomer, kind, name, role: upperFirst(role) });
      }
    }
    return ids.filter((relative) => people.has(relative));
  };

  admit([id], '');
  const parents = admit(kin('parents', [id]), 'parent');
  admit(kin('partners', [id]), 'partner');
  const children = admit(kin('children', [id]), 'child');
  const siblings = admit(kin('children', parents), 'sibling');

  const descendants = [[id], children];
  let ancestors = parents;
  for (let generation = 2; generation <= generations; generation += 1) {
    ancestors = admit(kin('parents', ancestors), lineal('parent', generation));
    descendants.push(admit(kin('children', descendants.at(-1) ?? []), lineal('child', generation)));
  }

  admit(kin('children', siblings), 'sibling’s child');

  // Those who married in come last: they complete the couples that the lines run from.
  admit(kin('partners', parents), 'parent’s partner');
  admit(kin('partners', siblings), 'sibling’s partner');
  admit(kin('parents', siblings), 'sibling’s parent');
  for (const [index, line] of descendants.slice(1).entries())
    admit(kin('partners', line), `${lineal('child', index + 1)}’s partner`);
  for (const [index, line] of descendants.slice(1).entries())
    admit(kin('parents', line), `${lineal('child', index + 1)}’s parent`);

  return {
    people: [...people.values()],
    links: store.rows(
      `SELECT ${KEY_COLUMNS} FROM relations r WHERE ${AMONG_LISTED} AND r.type IN ('parent', 'partner')`,
      { ids: JSON.stringify([...people.keys()]) },
    ),
    leftOut: leftOut.size,
  };
}
