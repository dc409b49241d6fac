import type { RuleSystem } from '#shared/rules/system.ts';
import { psychicSheetType } from './character.ts';
import { chargedSheetType } from './charged.ts';
import { check, kaRoll, task } from './check.ts';
import { factor } from './factors.ts';
import { powerChart } from './powers.ts';
import { SOLAR } from './psychic.ts';
import { strength } from './spheres.ts';
import { powerDeed } from './usePower.ts';
import { terms } from './terms.ts';

export const solar: RuleSystem = {
  id: SOLAR,
  name: 'Solar Magic',
  about:
    'Psychics with four spheres of powers, whose tasks are measured in feet, seconds and pounds. By Michael V. Caprio Jr., for Nephilim.',
  manual: 'solar-magic.md',
  rules: [strength, factor, check, task, kaRoll],
  charts: [powerChart],
  terms,
  sheets: { character: psychicSheetType, item: chargedSheetType },
  deeds: [powerDeed],
};
