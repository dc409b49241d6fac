import type { RuleSystem } from '#shared/rules/system.ts';
import { beingRules } from './formulas/beings.ts';
import { characterSheetType } from './sheetTypes/character.ts';
import { sicariusCharts } from './charts/characters.ts';
import { checkRules } from './formulas/checks.ts';
import { crossingRules } from './formulas/crossing.ts';
import { improvise } from './generator/improvise.ts';
import { itemSheetType } from './sheetTypes/item.ts';
import { occultRules } from './formulas/occult.ts';
import { placeSheetType } from './sheetTypes/place.ts';
import { playCharts } from './charts/play.ts';
import { spellSheetType } from './sheetTypes/spell.ts';
import { realmSheetType } from './sheets/realm.ts';
import { spellRules } from './formulas/spells.ts';
import { vocabulary } from './vocabulary.ts';
import { webRules } from './formulas/webs.ts';
import { characterAudit, itemAudit, spellAudit } from './sheetTypes/characterAudit.ts';
import { fightingCharts, fightingDeeds, fightingModes } from './fighting/index.ts';
import { characterPrint, itemPrint, spellPrint } from './print/index.ts';
import { travelCharts, travelDeeds, travelInquiries, travelRules } from './travel/index.ts';
import { playDeeds } from './deeds/index.ts';
import { inquiries } from './inquiries.ts';
import { forecastRules } from './forecasts.ts';
import { occultEffectRules } from './formulas/occultEffects.ts';

export const sicarius: RuleSystem = {
  id: 'sicarius',
  name: 'Sicarius',
  about:
    'Realms between Chaos and Order, full character sheets, spells, Webs and fights, after the Sicarius Base Role Playing System 0.9.',
  manual: 'sicarius.md',
  vocabulary,
  improvise,
  rules: [
    ...checkRules,
    ...beingRules,
    ...occultRules,
    ...spellRules,
    ...webRules,
    ...occultEffectRules,
    ...forecastRules,
    ...crossingRules,
    ...travelRules,
  ],
  charts: [...sicariusCharts, ...playCharts, ...travelCharts, ...fightingCharts],
  inquiries: [...inquiries, ...travelInquiries],
  deeds: [...playDeeds, ...travelDeeds, ...fightingDeeds],
  encounterModes: fightingModes,
  sheets: {
    character: { ...characterSheetType, print: characterPrint, audit: characterAudit },
    item: { ...itemSheetType, print: itemPrint, audit: itemAudit },
    realm: realmSheetType,
    place: placeSheetType,
    spell: { ...spellSheetType, print: spellPrint, audit: spellAudit },
  },
};
