import { book, type Naming } from '#shared/rules/chart.ts';
import { fightingChart } from './groups.ts';
import { skillChart } from './skills.ts';

/** Where sheets hold the rows: slots of a character's gear, what broke in them, and an item's own. */
const namedAt = (part: string, ...slots: string[]): Naming[] => [
  ...slots.flatMap((slot): Naming[] => [
    { subject: 'character', path: ['gear', slot] },
    { subject: 'character', path: ['gear', 'broken', slot] },
  ]),
  { subject: 'item', path: ['arms', part] },
];

const SPELLED_OUT = {
  DM: 'Damage Multiplier',
  QM: 'Quickness Modifier',
  PB: 'Parry Breakage: how well it stands up to another weapon',
  MM: 'The Might needed to use it',
  TL: 'Tech Level; 0 for a weapon that anyone understands',
  DF: 'Difficulty Factor on attacks and defences',
};

const QM = { type: 'number', min: -200, max: 200 } as const;
const HARDER = { type: 'number', min: -200, max: 0 } as const;
const PERCENT = { type: 'number', min: 0, max: 100 } as const;

export const weaponChart = fightingChart({
  id: 'sicarius.weapons',
  title: 'Weapons',
  about:
    'Damage is the attack’s margin × DM. The skill brings its special rules, and says how the ' +
    'weapon parries. A character with no weapon chosen takes the first row for their best skill.',
  rowTitle: 'Weapon',
  spelledOut: {
    ...SPELLED_OUT,
    Inches: 'Length; under 14 it parries at half',
    Feet: 'Reach or range',
    Rating: 'The MAS rating of a net',
    Across: 'On a map, the feet across that it catches; 0 for one target',
  },
  columns: ['Skill', 'Held in', 'DM', 'QM', 'PB', 'MM', 'Inches', 'Feet', 'TL', 'Rating', 'Across'],
  types: {
    Skill: { type: 'row', of: skillChart },
    'Held in': { type: 'choice', options: ['One hand', 'Two hands', 'Unarmed', 'Creature'] },
    QM,
  },
  max: 99_999,
  open: true,
  namedAt: namedAt('weapon', 'weapon', 'offHand', 'ranged'),
  rows: [
    ['Fists', 'Strike', 'Unarmed', 1, 10, 0, 0, 0, 5, 0, 0, 0],
    ['Kick', 'Kick', 'Unarmed', 1, 0, 0, 0, 0, 5, 0, 0, 0],
    ['Teeth', 'Bite', 'Unarmed', 1, -10, 0, 0, 0, 5, 0, 0, 0],
    ['Grapple', 'Grapple', 'Unarmed', 0, 0, 0, 0, 0, 5, 0, 0, 0],
    ['Bash', 'Bash', 'Unarmed', 0, -10, 0, 0, 0, 5, 0, 0, 0],
    ['Claws', 'Strike', 'Creature', 2, 10, 0, 0, 0, 5, 0, 0, 0],
    ['Hooves', 'Kick', 'Creature', 2, 0, 0, 0, 0, 5, 0, 0, 0],
    ['Fangs', 'Bite', 'Creature', 2, 0, 0, 0, 0, 5, 0, 0, 0],
    ['Knife', 'Knife', 'One hand', book(2), 10, 2, 5, 10, 5, 0, 0, 0],
    ['Sabre', 'Blade', 'One hand', 3, 0, 3, 25, 32, 5, 0, 0, 0],
    ['Sword', 'Sword', 'One hand', book(3), 0, 3, 30, 34, 5, 0, 0, 0],
    ['Greatsword', 'Sword', 'Two hands', 5, -20, 4, 60, 56, 7, 0, 0, 0],
    ['Rapier', 'Fence', 'One hand', 2, 15, 2, 15, 40, 6, 0, 0, 0],
    ['Force blade', 'Force Blade', 'One hand', 8, 10, 9, 5, 36, 5, 80, 0, 0],
    ['Mace', 'Club', 'One hand', 3, -10, 4, 35, 26, 5, 0, 0, 0],
    ['Cudgel', 'Club', 'One hand', 2, 0, 2, 20, 28, 5, 0, 0, 0],
    ['Quarterstaff', 'Staves', 'Two hands', 2, 5, 2, 20, 72, 8, 0, 0, 0],
    ['Spear', 'Staves', 'Two hands', 3, -5, 2, 30, 84, 10, 0, 0, 0],
    ['Axe', 'Axe', 'One hand', 4, -15, 3, 40, 28, 5, 0, 0, 0],
    ['Great axe', 'Axe', 'Two hands', 6, -30, 3, 65, 54, 7, 0, 0, 0],
    ['Bow', 'Bow', 'Two hands', 2, -20, 1, 30, 60, 450, 0, 0, 0],
    ['Crossbow', 'Crossbow', 'Two hands', 4, -40, 2, 20, 30, 400, 0, 0, 0],
    ['Pistol', 'Pistol', 'One hand', 4, 10, 3, 10, 9, 150, 50, 0, 0],
    ['Rifle', 'Rifle', 'Two hands', 6, -10, 3, 25, 42, 1500, 50, 0, 0],
    ['Machine gun', 'Light Artillery', 'Two hands', 10, -10, 4, 60, 48, 3000, 55, 0, 0],
    ['Field gun', 'Heavy Artillery', 'Two hands', 50, -90, 9, 0, 120, 30_000, 50, 0, 0],
    ['Rock', 'Rocks', 'One hand', 1, -5, 0, 5, 4, 90, 0, 0, 0],
    ['Heavy object', 'Heavy Objects', 'Two hands', 3, -30, 1, 55, 30, 20, 0, 0, 0],
    ['Throwing knife', 'Knives', 'One hand', 2, -5, 1, 5, 9, 40, 0, 0, 0],
    ['Throwing axe', 'Axes', 'One hand', 3, -20, 2, 30, 16, 40, 0, 0, 0],
    ['Javelin', 'Spears', 'One hand', 3, -20, 1, 30, 60, 100, 0, 0, 0],
    ['Throwing star', 'Disks', 'One hand', 1, 10, 0, 5, 4, 40, 0, 0, 0],
    ['Bolo', 'Bolos', 'One hand', 1, -20, 0, 15, 36, 60, 0, 0, 0],
    ['Net', 'Nets', 'Two hands', book(0), -25, 0, 20, 96, 15, 0, 30, 10],
    ['Grenade', 'Explosives', 'One hand', 10, -25, 0, 10, 4, 90, 50, 0, 20],
  ],
});

export const shieldChart = fightingChart({
  id: 'sicarius.shields',
  title: 'Shields',
  about: 'A shield adds to Block. It needs a free hand.',
  rowTitle: 'Shield',
  spelledOut: SPELLED_OUT,
  columns: ['Block', 'QM', 'PB'],
  types: { QM },
  max: 999,
  open: true,
  namedAt: namedAt('shield', 'shield'),
  rows: [
    ['Main gauche', book(5), 0, 3],
    ['Small shield', book(10), 0, 4],
    ['Medium shield', book(20), -5, 4],
    ['Great shield', book(30), -15, 5],
  ],
});

export const armourChart = fightingChart({
  id: 'sicarius.armour',
  title: 'Armour',
  about:
    'Armour stops so many points of each blow. The Armor skill takes its rank in percent off the DF and the QM.',
  rowTitle: 'Armour',
  spelledOut: { ...SPELLED_OUT, 'MR %': 'The percent of the Movement Rate that is left' },
  columns: ['Stops', 'DF', 'QM', 'MR %'],
  types: { DF: HARDER, QM: HARDER, 'MR %': PERCENT },
  max: 9999,
  open: true,
  namedAt: namedAt('armour', 'armour'),
  rows: [
    ['Padded', 8, 0, 0, 100],
    ['Leather', 15, -5, 0, 100],
    ['Mail', 35, -15, -10, 85],
    ['Plate', 60, -25, -20, 70],
    ['Ballistic vest', 70, -5, -5, 95],
    ['Thick hide', 20, 0, 0, 100],
  ],
});

export const poisonChart = fightingChart({
  id: 'sicarius.poisons',
  title: 'Poisons',
  about:
    'The victim rolls against EN − half the level. Success halves the damage and wards off sleep; ' +
    'against a poison that kills, it leaves 2d100 damage and sleep.',
  rowTitle: 'Poison',
  columns: ['Level', 'Damage', 'Then'],
  types: { Then: { type: 'choice', options: ['Nothing', 'Sleep', 'Death'] } },
  max: 9999,
  open: true,
  namedAt: namedAt('poison', 'poison'),
  rows: [
    ['Nettle oil', 10, 20, 'Nothing'],
    ['Adder venom', 30, 60, 'Nothing'],
    ['Poppy milk', 40, 0, 'Sleep'],
    ['Wolfsbane', 60, 140, 'Nothing'],
    ['Kingsleep', 90, 0, 'Death'],
  ],
});

export const armouryCharts = [weaponChart, shieldChart, armourChart, poisonChart];
