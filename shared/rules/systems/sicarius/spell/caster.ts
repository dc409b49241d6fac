import { Refusal } from '#shared/refusal.ts';
import { sortedByName } from '#shared/text/fold.ts';
import { type Figure, sumOf } from '#shared/rules/figure.ts';
import { nextOrder } from '#shared/rules/rows.ts';
import { belongings } from '#shared/rules/world/holding.ts';
import type { WorldEntry, WorldAtHand } from '#shared/rules/world/world.ts';
import { type Character, limitOn } from '../character/character.ts';
import { type CharacterSheet, levelOf } from '../sheets/character.ts';
import { type Component, COMPONENT_NAMES } from '../charts/components.ts';
import { itemSheet } from '../sheets/item.ts';
import { type Actor, type Caster, SICARIUS } from '../play/actor.ts';
import {
  type Artist,
  effectsBeyond,
  componentsOf,
  costOf,
  type Design,
  meanRank,
  spellSheet,
} from '../sheets/spell.ts';

export interface Spell {
  id: number;
  name: string;
  design: Design;
}

export function spellOf(world: WorldAtHand, { id, name }: WorldEntry): Spell {
  return { id, name, design: world.sheet(id, SICARIUS, spellSheet) };
}

/** Ranks are slow to work out, so a rule about one design names the components that it reads. */
export function artistOf(
  name: string,
  character: Character,
  among: readonly Component[] = COMPONENT_NAMES,
): Artist {
  const components = among.map((component) => [
    component,
    { level: levelOf(character.sheet, component), rank: character.rank(component).value },
  ]);
  return { name, components: Object.fromEntries(components) };
}

export function averageRank({ name, character }: Caster, design: Design): Figure {
  return {
    ...meanRank('ASR', design, artistOf(name, character, componentsOf(design))),
    section: '8.0913',
  };
}

/** Refuses a spell that has no effect, or one beyond the caster's levels. */
export function requireArt({ name, character }: Caster, design: Design): void {
  if (Object.keys(design.effects).length === 0) throw new Refusal('The spell has no effect yet.');
  const [lack] = effectsBeyond(design, artistOf(name, character, componentsOf(design)));
  if (lack) throw new Refusal(lack);
}

/** Above 0, the spell has to be learned. From a grimoire or a teacher, CL counts a quarter. */
export function relativeLevel(actor: Caster, design: Design, taught = false): Figure {
  const CL = costOf(design, actor.world.charts).CL.value;
  const terms = {
    [taught ? 'A quarter of CL' : 'CL']: taught ? Math.floor(CL / 4) : CL,
    ASR: -averageRank(actor, design).value,
  };
  return { ...sumOf('Relative level', 'CL − ASR', terms), section: '8.0913' };
}

export type Knowledge = 'memorised' | 'shelved' | 'learning';

export function knowledgeOf({ sheet }: Caster, spellId: number | undefined): Knowledge | undefined {
  const known = spellId === undefined ? undefined : sheet.spells?.[spellId];
  return known && (known.toLearn ? 'learning' : known.shelved ? 'shelved' : 'memorised');
}

/** The spells on a character's sheet that still exist. */
export function spellsOf(actor: Caster, ...wanted: Knowledge[]): WorldEntry[] {
  return sortedByName(
    Object.keys(actor.sheet.spells ?? {})
      .flatMap((id) => actor.world.find(Number(id)) ?? [])
      .filter(({ id }) => wanted.some((knowledge) => knowledge === knowledgeOf(actor, id))),
  );
}

/** The `order` of the next spell that comes into memory. */
export const nextInMemory = ({ spells = {} }: Pick<CharacterSheet, 'spells'>): number =>
  nextOrder(spells);

/** How many spells someone can remember. */
export const memoryOf = (sheet: CharacterSheet): number => limitOn(sheet, 'spells')?.value ?? 0;

export function hasRoom(actor: Caster): boolean {
  return spellsOf(actor, 'memorised').length < memoryOf(actor.sheet);
}

/** A grimoire in the character's hands that holds the spell. */
export function grimoireWith({ world, entry }: Actor, spellId: number): WorldEntry | undefined {
  return belongings(world, entry).find(
    ({ id }) => world.sheet(id, SICARIUS, itemSheet).grimoire?.[spellId],
  );
}
