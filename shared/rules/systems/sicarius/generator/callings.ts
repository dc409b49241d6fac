import type { PrimaryStat } from '../charts/stats.ts';

/** What the generator takes a background to care about, most important first. */
export interface Calling {
  stats: PrimaryStat[];
  /** One skill is drawn from each group. */
  skills: string[][];
}

function calling(stats: string, skills: string): Calling {
  return {
    stats: stats.split(' ') as PrimaryStat[],
    skills: skills.split(', ').map((group) => group.split('|')),
  };
}

const FORCES = 'Omnis Vis|Chaos|Corruptio';
const PHYSICAL = 'Materia|Exemplaris|Tempus';
const LIFE = 'Corpus|Anima|Conscientia';

const CALLINGS: Record<string, Calling> = {
  'Weapon Master': calling(
    'AG MI DX',
    'Blade|Sword|Fence, Sword Parry, Evade, Knife|Staves|Axe, Dual Weapon (Blade/Knife)|Strike, Knives|Spears|Bow, Armor, Roll|Jump',
  ),
  Warrior: calling(
    'MI EN AG',
    'Sword|Axe|Staves, Block, Armor, Bow|Crossbow|Rifle, Evade, Grapple|Bash|Strike, Spears|Axes, Climb|Swim',
  ),
  Knight: calling(
    'MI EN PE',
    'Sword, Sword Parry|Block, Armor, Pilot (Animal), Command, Spears|Bow, Charm|Persuade, History|Lore',
  ),
  Assassin: calling(
    'AG DX RE',
    'Knife|Blade, Stalk, Hide, Bushwhack|Cloak, Poison, Crossbow|Knives|Pistol, Evade, Climb|Lock Picking',
  ),
  Rogue: calling(
    'LU AG PE',
    'Fence|Blade|Knife, Evade, Charm|Seduce, Card Tricks|Sleight of Hand, JOAT, Hide|Cloak, Blend, Crossbow|Pistol|Knives',
  ),
  Thug: calling(
    'MI EN',
    'Club|Knife, Strike|Kick, Grapple|Bash, Discourage, Block|Evade, Bushwhack, Rocks|Heavy Objects',
  ),
  Thief: calling(
    'DX AG LU',
    'Lock Picking, Hide, Sleight of Hand, Climb, Stalk|Cloak, Evade, Knife|Club, Locate|Hearing',
  ),
  Ranger: calling(
    'EN DX AG',
    'Bow|Crossbow|Rifle, Stalk, Locate, Navigate, Axe|Sword|Knife, Evade, Hearing|Taste/Smell, Swim|Climb, Sense Aura|Sense Chaos',
  ),
  Paladin: calling(
    'MI RE SP',
    'Sword|Club, Block, Armor, Command|Persuade, Corpus|Anima, Shield, Pilot (Animal), Lore',
  ),
  Neferia: calling(
    'RE MI SP',
    `Blade|Axe|Staves, ${FORCES}, Evade|Sword Parry, Sense Chaos, Shield|PSI Assault, Discourage, Meditate, Lore`,
  ),
  Priest: calling(
    'SP RE IN',
    `${LIFE}, Persuade, Lore, ${LIFE}, Meditate, Sense Mood, Channel|Shield, History|Metaphysics`,
  ),
  'Warrior-Priest': calling(
    'RE MI IN',
    `Club|Staves, ${LIFE}, Block, Command, Armor, Shield, Lore, Meditate`,
  ),
  Sorcerer: calling(
    'IN RE SP',
    `${FORCES}, ${PHYSICAL}, Web, Meditate, ${FORCES}|${LIFE}, Channel|Link, Shield|Sense Chaos, Metaphysics|Lore`,
  ),
  Magi: calling(
    'IN RE AG',
    `${FORCES}|${PHYSICAL}, Blade|Staves, Web, Evade, Shield|PSI Assault, Meditate, Sense Chaos, Lore`,
  ),
};

/** By the name that a background ships with. Any other cares about nothing in particular. */
export function callingOf(background = ''): Calling {
  const known = Object.hasOwn(CALLINGS, background) ? CALLINGS[background] : undefined;
  return known ?? { stats: [], skills: [] };
}

/** Skills that anyone may have picked up. */
export const PASTIMES = [
  'Swim',
  'Climb',
  'Dance',
  'Math',
  'History',
  'Lore',
  'Charm',
  'Blend',
  'Hearing',
  'Locate',
  'Sense Mood',
  'Card Tricks',
  'Pilot (Boat)',
  'Pilot (Animal)',
  'Cartography',
  'Strike',
  'Persuade',
];

/** The Tech Level below which a skill does not exist. */
export const LEAST_TECH = new Map([
  ['Crossbow', 25],
  ['Pistol', 50],
  ['Rifle', 50],
]);
