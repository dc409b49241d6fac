import type { RuleSystem } from '#shared/rules/system.ts';
import { castDeed } from './cast.ts';
import { blastDamage, breakFree } from './harm.ts';
import { portalDeeds } from './portals.ts';
import { ENERGY, roundChart } from './sheets.ts';
import { bookSheetType, realmSheetType, sorcererSheetType } from './sheetTypes.ts';
import { budget, portal, spell } from './spell.ts';
import { terms } from './terms.ts';

export const energy: RuleSystem = {
  id: ENERGY,
  name: 'Energy sorcery',
  about:
    'Spells built from intensity, area and duration, spell books, and portals between realms. Our copy of the text names neither its author nor its game.',
  manual: 'energy-sorcery.md',
  rules: [spell, budget, portal, blastDamage],
  charts: [roundChart],
  terms,
  sheets: { character: sorcererSheetType, item: bookSheetType, realm: realmSheetType },
  deeds: [castDeed, breakFree, ...portalDeeds],
};
