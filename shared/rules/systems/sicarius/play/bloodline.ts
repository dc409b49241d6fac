import { formatLevel } from '#shared/model/levelScale.ts';
import type { WorldEntry, World } from '#shared/rules/world/world.ts';
import type { Named } from '#shared/model/entry.ts';
import { BLOOD_DEPTHS } from '../charts/levels.ts';
import { Actor } from './actor.ts';

export const BLOOD_RUNES = ['Anark', 'Prime', 'Abyss'] as const;
export type BloodRune = (typeof BLOOD_RUNES)[number];

export interface Bloodline {
  rune: BloodRune;
  eligible: boolean;
  /** The nearest ancestor, or the heir, who was born at a level that gives the rune. */
  ancestor?: Named;
  /** What is said of the ancestor, or the whole reason when there is none. */
  reason: string;
}

const GENERATIONS = ['', 'A parent', 'A grandparent', 'A great-grandparent'];
const DEPTHS = [Infinity, ...BLOOD_DEPTHS];

export const QUALIFIES: Record<BloodRune, (level: number, generation: number) => boolean> = {
  Anark: (level, generation) => level >= (DEPTHS[generation] ?? Infinity),
  Prime: (level, generation) => -level >= (DEPTHS[generation] ?? Infinity),
  Abyss: (level) => level === 0,
};

export const NEEDS: Record<BloodRune, string> = {
  Anark: 'a parent born at +45 or more, a grandparent at +47 or a great-grandparent at +49',
  Prime: 'a parent born at −45 or less, a grandparent at −47 or a great-grandparent at −49',
  Abyss: 'a birth at exactly 0, their own or within three generations',
};

/** With no birth date, the earliest level on record stands in. */
export function birthLevel(world: World, { originId, details }: WorldEntry): number | null {
  const realm = world.find(originId);
  return realm ? world.level(realm.id, details.bornAt ?? -Infinity) : null;
}

export function bloodline(world: World, heir: WorldEntry, rune: BloodRune): Bloodline {
  let line = [heir];
  for (const [generation, kin] of GENERATIONS.entries()) {
    for (const person of line) {
      const level = birthLevel(world, person);
      if (level === null || !QUALIFIES[rune](level, generation)) continue;
      const birth = `in ${world.find(person.originId)?.name} at ${formatLevel(level)}`;
      const eligible = rune !== 'Abyss' || new Actor(world, heir).knows('Mutate');
      const reason = `${kin ? `${kin}, born` : 'Born'} ${birth}${eligible ? '' : ', but it also takes Mutate'}.`;
      return { rune, eligible, ancestor: { id: person.id, name: person.name }, reason };
    }
    line = [...new Set(line.flatMap(({ id }) => world.parents(id)))];
  }
  return { rune, eligible: false, reason: `It takes ${NEEDS[rune]}.` };
}
