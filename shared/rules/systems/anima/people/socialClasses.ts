import { oneOf } from '../inputs.ts';
import { keysOf } from '#shared/values.ts';

interface SocialClass {
  /** Of the character's DP, in %. */
  limit: number;
  lpPerLevel: number;
  multipleCost: number;
  initiativePerLevel: number;
}

const PLAIN: SocialClass = { limit: 50, lpPerLevel: 5, multipleCost: 20, initiativePerLevel: 5 };
const WORLDLY = { ...PLAIN, lpPerLevel: 10 };
const LEARNED = { ...PLAIN, lpPerLevel: 15, multipleCost: 15 };
const COURTLY = { limit: 60, lpPerLevel: 20, multipleCost: 10, initiativePerLevel: 10 };

export const CLASSES = {
  'Acrobatic Warrior': PLAIN,
  Assassin: COURTLY,
  'Dark Paladin': COURTLY,
  Freelancer: PLAIN,
  Illusionist: LEARNED,
  Mentalist: LEARNED,
  Paladin: COURTLY,
  Ranger: PLAIN,
  Shadow: PLAIN,
  Summoner: WORLDLY,
  Tao: PLAIN,
  Technician: PLAIN,
  Thief: WORLDLY,
  Warlock: WORLDLY,
  Warrior: PLAIN,
  'Warrior Mentalist': WORLDLY,
  'Warrior Summoner': PLAIN,
  Weaponmaster: PLAIN,
  Wizard: LEARNED,
  'Wizard Mentalist': { ...COURTLY, lpPerLevel: 15, multipleCost: 20 },
};
export type ClassName = keyof typeof CLASSES;
export const className = oneOf('Class', keysOf(CLASSES));
