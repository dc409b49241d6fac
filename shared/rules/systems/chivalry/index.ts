import type { RuleSystem } from '#shared/rules/system.ts';
import { fatigue, levelChart, magickFactor, magickLevel, rest } from './basics.ts';
import { castingDeeds } from './casting.ts';
import { mageSheetType } from './character.ts';
import { check } from './check.ts';
import { grimoire, potion, scroll, spellText, treatise } from './crafts.ts';
import { channelling, combination, storedSpell } from './formulas.ts';
import { workSheetType } from './item.ts';
import { CHIVALRY } from './mage.ts';
import { makingDeeds } from './making.ts';
import { staminaDeeds } from './stamina.ts';
import { usingDeeds } from './using.ts';
import { terms } from './terms.ts';

export const chivalry: RuleSystem = {
  id: CHIVALRY,
  name: 'Chivalry & Sorcery',
  about:
    'Mages with Fatigue and the crit die, who make potions, scrolls, grimoires and formulas. From the game by Edward E. Simbalist and Wilf K. Backhaus.',
  manual: 'chivalry.md',
  rules: [
    magickFactor,
    magickLevel,
    fatigue,
    rest,
    check,
    potion,
    scroll,
    spellText,
    grimoire,
    treatise,
    channelling,
    combination,
    storedSpell,
  ],
  charts: [levelChart],
  terms,
  sheets: { character: mageSheetType, item: workSheetType },
  deeds: [...castingDeeds, ...staminaDeeds, ...makingDeeds, ...usingDeeds],
};
