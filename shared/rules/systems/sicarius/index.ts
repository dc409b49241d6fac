// Each folder imports only those before it: charts, formulas, sheets (what is stored), character
// (what follows from a sheet), play (what happens to one), spell, item, library, generator, and then
// fighting, deeds, travel and statBlock. sheetTypes joins them up for each kind of entry.
import type { RuleSystem } from '#shared/rules/system.ts';
import { armouryCharts } from './charts/armoury.ts';
import { difficulties, difficultyChart } from './charts/difficulty.ts';
import { fightingCharts } from './charts/fighting.ts';
import { travelCharts } from './charts/travel.ts';
import { sicariusMode } from './fighting/mode.ts';
import { ordeals } from './deeds/ordeals.ts';
import { poisonDeeds } from './deeds/poisons.ts';
import { beingRules } from './formulas/beings.ts';
import { makers } from './item/makers.ts';
import { withWoundTriggers } from './item/triggers.ts';
import { tuning } from './item/tuning.ts';
import { characterSheetType } from './sheetTypes/character.ts';
import { characterCharts } from './charts/characters.ts';
import { dimensionCharts } from './charts/dimensions.ts';
import { checkRules } from './formulas/checks.ts';
import { componentRules } from './formulas/componentEffects.ts';
import { groupCheck, opposed } from './formulas/contests.ts';
import { crossingRules } from './formulas/crossing.ts';
import { generator } from './generator/generator.ts';
import { hazardRules } from './formulas/hazards.ts';
import { beingTerms } from './terms/beings.ts';
import { occultTerms } from './terms/occult.ts';
import { itemSheetType } from './sheetTypes/item.ts';
import { occultRules } from './formulas/occult.ts';
import { placeSheetType } from './sheetTypes/place.ts';
import { playCharts } from './charts/play.ts';
import { spellSheetType } from './sheetTypes/spell.ts';
import { realmSheetType } from './sheets/realm.ts';
import { realmBlocks } from './statBlock/realm.ts';
import { spellRules } from './formulas/spells.ts';
import { journeyOdds } from './travel/calculators.ts';
import { travelDeeds } from './travel/index.ts';
import { comparison } from './travel/journey.ts';
import { webRules } from './formulas/webs.ts';

import { playDeeds } from './deeds/index.ts';
import { bloodlines, knownSpells, treasure } from './inquiries.ts';
import { forecastRules } from './forecasts.ts';
import { occultEffectRules } from './formulas/occultEffects.ts';

export const sicarius: RuleSystem = {
  id: 'sicarius',
  name: 'Sicarius',
  about:
    'Realms between Chaos and Order, full character sheets, spells, Webs and fights, after the Sicarius Base Role Playing System 0.9.',
  manual: 'sicarius.md',
  generator,
  difficulties,
  rules: [
    ...checkRules,
    opposed,
    groupCheck,
    ...beingRules,
    ...hazardRules,
    ...occultRules,
    ...spellRules,
    ...componentRules,
    ...webRules,
    ...occultEffectRules,
    ...forecastRules,
    ...crossingRules,
    journeyOdds,
  ],
  charts: [
    ...characterCharts,
    ...dimensionCharts,
    difficultyChart,
    ...playCharts,
    ...travelCharts,
    ...armouryCharts,
    ...fightingCharts,
  ],
  terms: [...beingTerms, ...occultTerms],
  inquiries: [knownSpells, bloodlines, makers, tuning, comparison, treasure],
  deeds: [...playDeeds, ...travelDeeds, ...ordeals, ...poisonDeeds].map(withWoundTriggers),
  encounterModes: [sicariusMode],
  sheets: {
    character: characterSheetType,
    item: itemSheetType,
    realm: { ...realmSheetType, statBlock: realmBlocks },
    place: placeSheetType,
    spell: spellSheetType,
  },
};
