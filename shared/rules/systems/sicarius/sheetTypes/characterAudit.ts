import type { Audit } from '#shared/rules/audit.ts';
import { capFindings } from '../character/caps.ts';
import type { CharacterSheet } from '../sheets/character.ts';
import { bloodFindings, needsBlood, runeFindings } from '../play/bloodPowers.ts';
import { mayOverflow, memoryFindings } from '../spell/limits.ts';

export { spellAudit } from '../spell/limits.ts';
export { itemAudit } from '../item/limits.ts';

export const characterAudit: Audit<CharacterSheet> = {
  check: (sheet, charts) => [...capFindings(sheet, charts), ...runeFindings(sheet)],
  inWorld: {
    applies: (sheet) => needsBlood(sheet) || mayOverflow(sheet),
    check: (sheet, scene) => [
      ...bloodFindings(sheet, scene),
      ...(mayOverflow(sheet) ? memoryFindings(scene) : []),
    ],
  },
};
