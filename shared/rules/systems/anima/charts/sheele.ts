import { book, type Chart, chartRows, type ShippedRow } from '#shared/rules/chart.ts';
import { printed } from './basics.ts';

const BRAMINE =
  'Persuasion 30, Magic Appraisal 70, Medicine 60, Science 40, Composure 50, Art 20, Music 20, Forge 30';
const KALIH =
  'Intimidate 30, Track 30, Animals 20, Magic Appraisal 70, Withstand Pain 50, Feats of Strength 50, Poison 50, Trap Lore 20';

export const sheeleChart: Chart = {
  id: 'anima.sheeleTypes',
  title: 'Rare Sheele',
  about: 'The Bramine (Creation) and the Kalih (Destruction). A Sheelitch keeps its old scores.',
  rowTitle: 'Type',
  columns: ['STR', 'DEX', 'AGI', 'CON', 'INT', 'POW', 'WP', 'PER', 'Flight', 'Skills'],
  types: { Skills: { type: 'text' } },
  min: 1,
  max: 20,
  rows: chartRows([
    printed(['Creation', 2, 5, 5, 4, 8, 9, 9, 6, 4, BRAMINE]),
    printed(['Destruction', 4, 5, 6, 3, 8, 8, 8, 6, 4, KALIH]),
  ]),
};

/** An improvement's number is its fixed part, plus each of these scores times its column. */
export const FACTORS = ['Presence', 'POW', 'POW bonus', 'WP', 'WP bonus'] as const;
type Formula = Partial<Record<(typeof FACTORS)[number] | 'Fixed', number>>;
type Improvement = [name: string, zeon: number, gives: string, formula: Formula];

const ofType = (type: string, improvements: Improvement[]): ShippedRow[] =>
  improvements.map(([name, zeon, gives, formula]) =>
    printed([
      name,
      type,
      zeon,
      gives,
      formula.Fixed ?? 0,
      ...FACTORS.map((by) => formula[by] ?? 0),
    ]),
  );

const STRIKE = { Presence: 2, 'POW bonus': 1 };

export const improvementChart: Chart = {
  id: 'anima.sheeleImprovements',
  title: 'Sheele improvements',
  about: 'The Zeon that each costs, and its main number: a fixed part plus multiples of scores.',
  rowTitle: 'Improvement',
  columns: ['Type', 'Zeon', 'Gives', 'Fixed', ...FACTORS],
  types: { Type: { type: 'text' }, Gives: { type: 'text' } },
  min: 0,
  max: 9999,
  open: true,
  namedAt: [{ subject: 'character', path: ['sheele', 'improvements', '*', 'name'] }],
  rows: chartRows([
    ...ofType('', [
      ['Improved Abilities', 0, 'Bonus to skills', { Fixed: 40 }],
      ['Improved Abilities again', 0, 'Bonus to skills', { Fixed: 20 }],
    ]),
    ...ofType('Creation', [
      ['Avatar of Creation', 100, 'Turns of doubled spells', { Fixed: 5 }],
      ['Creation Incarnation', 20, 'Aura in metres', { 'POW bonus': 1 }],
      ['Integrity', 20, 'Fortitude bonus', { POW: 1 }],
      ['Master of Meditation', 0, 'Multiple of meditation', { Fixed: 2 }],
      ['Overwhelming Life', 50, 'Physical Resistance DC', STRIKE],
      ['Shield Master', 0, 'Defensive projection bonus', { Fixed: 50 }],
      ['Defense Advisor', 0, 'Defence bonus by touch', { Fixed: 20 }],
      ['Elemental Surge', 250, 'Intensities', { 'POW bonus': 1 }],
      ['Glare of Protection', 50, 'Resistance bonus', { Presence: 1 }],
    ]),
    ...ofType('Destruction', [
      ['Avatar of Destruction', 100, 'Turns of doubled spells', { Fixed: 5 }],
      ['Blast Master', 0, 'Offensive projection bonus', { Fixed: 50 }],
      ['Destruction Barrier', 150, 'Shield points', { Presence: 10 }],
      ['Destruction Incarnation', 50, 'Damage of 4 attacks', { Presence: 1, 'POW bonus': 1 }],
      ['Glare of Disintegration', 50, 'Magic Resistance DC', { Presence: 2 }],
      ['Offense Advisor', 0, 'Attack bonus by touch', { Fixed: 20 }],
      ['Sword of Kalih', 200, 'Damage', STRIKE],
      ['Engine of Eradication', 100, 'Attacks whose damage is sacrifice', { Fixed: 1 }],
      ['Wave of Annihilation', 250, 'Damage', { Presence: 3 }],
    ]),
    ...ofType('Necromancy', [
      ['Bone Spirit', 150, 'Damage', STRIKE],
      ['Dance of the Dead', 300, 'Magic Resistance DC', { Presence: 2, 'WP bonus': 1 }],
      ['Howl of the Bansheele', 50, 'Magic Resistance DC', { Presence: 2 }],
      ['Necromancy Mastery', 250, 'Bonus to her DCs', { 'POW bonus': 2 }],
      ['Necrotic Renewal', 0, 'Life Points a turn', { Fixed: 10 }],
      ['Bone Armor', 50, 'Temporary Life Points', { Presence: 2 }],
      ['Necrotic Strength', 0, 'Fatigue spent for each point of CON', { Fixed: 1 }],
      ['Phylactery', 0, 'Days to reform', { Fixed: 1 }],
      ['Vampiric Shade', 20, 'Magic Resistance DC', { Presence: 2 }],
    ]),
  ]),
};

const SOULS: [string, string, string][] = [
  ['Aescha', 'Illusion', 'Deck of Many Things, Deck of All Things, The ZigZag Coin'],
  ['Beya', 'Essence', 'Variable Sword, Essence Ophiucos, Kensai'],
  ['Cecoa', 'Air', 'Mirror Wraps, Whirlwind Clothing, Gale Whisper'],
  ['Ennoa', 'Illusion', 'Dragon Slug, Elder Wyrm, Zburator'],
  ['Feria', 'Water', 'Mask of Truth, Veritas and Aequitas, Philosopher’s Stone'],
  ['Gaianna', 'Earth', 'Gloves of Foresight, The Gypsy, The Eye of Gaia'],
  ['Mana', 'Light', 'Compendium, Book of Many Minds, The Perfect Assistant, The Council'],
  ['Milaa', 'Fire', 'Shield Boost Bangle, Bangle and Salamander, Guardian of Fire'],
  ['Nialla', 'Light', 'Light Shield, Angel’s Wing, Grace of Gaia'],
  ['Praxa', 'Darkness', 'Shadow Needle, Umbral Copy, Shadow of the Titan'],
  ['Rifla', 'Essence', 'Cloak of Dandelions, Libertas & Motus, Gaia’s Essence'],
  ['Vivena', 'Air', 'Air Buckler, Gust Knight Regalia, Tornado Militia'],
  ['Wynoa', 'Air', 'Wind Spear, Predator’s Piercer, Gae Bulg'],
];

export const soulChart: Chart = {
  id: 'anima.soulsOfGaia',
  title: 'Souls of Gaïa',
  about: 'The element and Soul Forms of each. A Soul of Gaïa finds its row by its name.',
  rowTitle: 'Soul',
  columns: ['Element', 'Soul Forms'],
  types: { Element: { type: 'text' }, 'Soul Forms': { type: 'text' } },
  min: 0,
  max: 0,
  open: true,
  rows: chartRows(SOULS.map(([name, element, forms]) => [name, book(element), forms])),
};
