// Each folder imports only those before it: charts and the formulas (artifacts, gear, mystic, people), the
// sheets (character, item, faction), and then deeds and combat.
import type { RuleSystem } from '#shared/rules/system.ts';
import { harvestRules } from './artifacts/harvestRules.ts';
import { methodRules } from './artifacts/methods.ts';
import { powerRules } from './artifacts/powers.ts';
import { recognise, stoneSetting } from './artifacts/runes.ts';
import { tattooDifficulty } from './artifacts/tattoos.ts';
import { characterSheetType } from './character/index.ts';
import { giftChart, patronChart } from './charts/elan.ts';
import { characteristicChart, materialChart, powerChart } from './charts/basics.ts';
import { carryingChart, newSkillChart, trainingChart, weaponChart } from './charts/arms.ts';
import { psychicChart } from './charts/psychic.ts';
import { improvementChart, sheeleChart, soulChart } from './charts/sheele.ts';
import { traitCharts } from './charts/traits.ts';
import { audienceClass, audienceStats } from './combat/audience.ts';
import { initiativeRules } from './combat/initiative.ts';
import { reverseMode } from './combat/reverse.ts';
import { socialRules } from './combat/social.ts';
import { socialMode } from './combat/socialMode.ts';
import { checkDeeds } from './deeds/check.ts';
import { craft } from './deeds/craft.ts';
import { feed, struggle } from './deeds/demons.ts';
import { exoDeeds } from './deeds/exo.ts';
import { harvest } from './deeds/harvest.ts';
import { learningDeeds } from './deeds/learning.ts';
import { mechaDeeds } from './deeds/mecha.ts';
import { sheeleDeeds } from './deeds/sheele.ts';
import { forge, prepare, setStone } from './deeds/smithing.ts';
import { captureSoul, transmute } from './deeds/stock.ts';
import { ANIMA } from './sheetParts.ts';
import { armourRules } from './gear/armour.ts';
import { blowRules } from './gear/blows.ts';
import { demonicRules } from './gear/demonic.ts';
import { exoCost } from './gear/exo.ts';
import { forgingRules } from './gear/forging.ts';
import { mechaRules } from './gear/mecha.ts';
import { itemSheetType } from './item/index.ts';
import { blackMetal } from './mystic/blackMetal.ts';
import { psychicRules } from './mystic/psychic.ts';
import { summoningRules } from './mystic/summoning.ts';
import { developmentRules } from './people/development.ts';
import { researchRules } from './people/research.ts';
import { knowledgeRules } from './people/knowledge.ts';
import { medicineRules } from './people/medicine.ts';
import { monsterRules } from './people/monsters.ts';
import { factionSheetType, leaving } from './faction/organisations.ts';
import { terms } from './terms.ts';
import { sheeleRules } from './people/sheele.ts';

export const anima: RuleSystem = {
  id: ANIMA,
  name: 'Anima',
  about:
    'Artifacts, monster parts, demonic weapons, mecha, Sheele, debates and reverse initiative, ' +
    'from The Rending of the Rules: house rules for Anima: Beyond Fantasy by Tyr Hawk and others.',
  manual: 'anima.md',
  rules: [
    ...powerRules,
    ...methodRules,
    recognise,
    stoneSetting,
    tattooDifficulty,
    ...harvestRules,
    ...forgingRules,
    ...demonicRules,
    exoCost,
    ...mechaRules,
    ...sheeleRules,
    ...summoningRules,
    ...psychicRules,
    blackMetal,
    ...armourRules,
    ...developmentRules,
    ...monsterRules,
    ...knowledgeRules,
    ...researchRules,
    ...medicineRules,
    leaving,
    ...initiativeRules,
    ...blowRules,
    ...socialRules,
    audienceStats,
    audienceClass,
  ],
  charts: [
    powerChart,
    materialChart,
    characteristicChart,
    ...Object.values(traitCharts),
    patronChart,
    giftChart,
    sheeleChart,
    improvementChart,
    soulChart,
    newSkillChart,
    weaponChart,
    trainingChart,
    carryingChart,
    psychicChart,
  ],
  terms,
  sheets: { character: characterSheetType, item: itemSheetType, faction: factionSheetType },
  deeds: [
    ...checkDeeds,
    harvest,
    captureSoul,
    transmute,
    craft,
    setStone,
    prepare,
    forge,
    struggle,
    feed,
    ...exoDeeds,
    ...mechaDeeds,
    ...sheeleDeeds,
    ...learningDeeds,
  ],
  encounterModes: [reverseMode, socialMode],
};
