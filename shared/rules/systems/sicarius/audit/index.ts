import type { Audit } from '#shared/rules/audit.ts';
import { capFindings } from '../character/caps.ts';
import type { CharacterSheet } from '../character/sheet.ts';
import { bloodFindings, needsBlood, runeFindings } from './blood.ts';
import { mayOverflow, memoryFindings } from './spells.ts';

export { spellAudit } from './spells.ts';
export { itemAudit } from './webs.ts';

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
