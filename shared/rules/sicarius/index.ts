import type { RuleSystem } from '../system.ts';
import { beingRules } from './beings.ts';
import { characterSheetType } from './character/index.ts';
import { sicariusCharts } from './charts.ts';
import { checkRules } from './checks.ts';
import { crossingRules } from './crossing.ts';
import { itemSheetType } from './item/index.ts';
import { occultRules } from './occult.ts';
import { realmSheetType } from './realm.ts';
import { spellRules } from './spells.ts';
import { webRules } from './webs.ts';

export const sicarius: RuleSystem = {
  id: 'sicarius',
  name: 'Sicarius',
  rules: [
    ...checkRules,
    ...beingRules,
    ...occultRules,
    ...spellRules,
    ...webRules,
    ...crossingRules,
  ],
  charts: sicariusCharts,
  sheets: { character: characterSheetType, item: itemSheetType, realm: realmSheetType },
};
