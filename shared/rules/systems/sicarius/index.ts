import type { RuleSystem } from '#shared/rules/system.ts';
import { beingRules } from './beings.ts';
import { characterSheetType } from './character/index.ts';
import { sicariusCharts } from './charts.ts';
import { checkRules } from './checks.ts';
import { crossingRules } from './crossing.ts';
import { improvise } from './generator/improvise.ts';
import { itemSheetType } from './item/index.ts';
import { occultRules } from './occult.ts';
import { placeSheetType } from './place/index.ts';
import { playCharts } from './play/charts.ts';
import { spellSheetType } from './spell/index.ts';
import { realmSheetType } from './realm.ts';
import { spellRules } from './spells.ts';
import { vocabulary } from './vocabulary.ts';
import { webRules } from './webs.ts';
import { characterAudit, itemAudit, spellAudit } from './audit/index.ts';
import { fightingCharts, fightingDeeds, fightingModes } from './fighting/index.ts';
import { characterPrint, itemPrint, spellPrint } from './print/index.ts';
import { travelCharts, travelDeeds, travelInquiries, travelRules } from './travel/index.ts';
import { playDeeds } from './deeds/index.ts';
import { inquiries } from './play/inquiries.ts';
import { forecastRules } from './play/forecasts.ts';
import { workingRules } from './workings.ts';

export const sicarius: RuleSystem = {
  id: 'sicarius',
  name: 'Sicarius',
  about:
    'Realms between Chaos and Order, full character sheets, spells, Webs and fights, after the Sicarius Base Role Playing System 0.9.',
  standard: true,
  vocabulary,
  improvise,
  rules: [
    ...checkRules,
    ...beingRules,
    ...occultRules,
    ...spellRules,
    ...webRules,
    ...workingRules,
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
