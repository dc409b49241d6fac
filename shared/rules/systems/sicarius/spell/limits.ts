import { sortBy } from 'es-toolkit';
import { countOf } from '#shared/text/numbers.ts';
import type { Audit, Finding } from '#shared/rules/audit.ts';
import type { Scene } from '#shared/rules/world/questions.ts';
import type { CharacterSheet } from '../sheets/character.ts';
import { Actor } from '../play/actor.ts';
import { whyNoEffect } from './meaning.ts';
import { memoryOf, spellsOf } from './caster.ts';
import { type Design, foundationWarnings } from '../sheets/spell.ts';

/** Counts every spell on the sheet, so only the few who may be over the limit are looked at. */
export function mayOverflow(sheet: CharacterSheet): boolean {
  return !!sheet.spells && Object.keys(sheet.spells).length > memoryOf(sheet);
}

export function memoryFindings(scene: Scene): Finding[] {
  const actor = Actor.in(scene);
  const [held, room] = [spellsOf(actor, 'memorised'), memoryOf(actor.sheet)];
  if (held.length <= room) return [];
  const excess = sortBy(held, [({ id }) => actor.sheet.spells?.[id]?.order ?? 0, 'id']).slice(room);
  const [first = '', ...others] = excess.map(({ name }) => name);
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  const shelved = Object.fromEntries(excess.map(({ id }) => [id, { shelved: true }]));
  return [
    {
      check: 'Too many spells in memory',
      text: `Holds ${countOf(held.length, 'spell')} in memory, and has room for ${room}.`,
      fix: {
        label: `Shelve the newest: ${first}${more}`,
        patch: { spells: shelved },
      },
    },
  ];
}

/** A spell without effects is still being written. */
export const spellAudit: Audit<Design> = {
  check: (design, charts) => {
    if (Object.keys(design.effects).length === 0) return [];
    const empty = whyNoEffect(design);
    return [
      ...foundationWarnings(design, charts).map((text) => ({ check: 'Weak foundations', text })),
      ...(empty ? [{ check: 'Spells that do nothing', text: empty }] : []),
    ];
  },
};
