import type { EntryDraft } from '#shared/model/entry.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { suggestFoundation } from '../sheets/spell.ts';
import { FORCE_SPELLS } from './forceSpells.ts';
import { LIFE_SPELLS } from './lifeSpells.ts';
import { PHYSICAL_SPELLS } from './physicalSpells.ts';
import type { LibrarySpell } from './spell.ts';

export const LIBRARY_SPELLS = [...FORCE_SPELLS, ...PHYSICAL_SPELLS, ...LIFE_SPELLS];

/** The spell as a new entry, with a whole foundation. */
export function spellDraft({ name, about, design }: LibrarySpell, charts: Charts): EntryDraft {
  const sicarius = { ...design, foundation: suggestFoundation(design, charts) };
  return { kind: 'spell', name, body: about, sheets: { sicarius } };
}
