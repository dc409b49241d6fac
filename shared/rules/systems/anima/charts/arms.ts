import { book, type Chart, chartRows, type ShippedRow } from '#shared/rules/chart.ts';
import { printed } from './basics.ts';

const TEXT = { type: 'text' } as const;

export const weaponChart: Chart = {
  id: 'anima.weapons',
  title: 'Weapons',
  about: 'The new weapons. Their table is scrambled in our copy. Add those of the core book.',
  rowTitle: 'Weapon',
  columns: ['Damage', 'Speed', 'Notes'],
  types: { Notes: TEXT },
  min: -999,
  max: 9999,
  open: true,
  namedAt: [{ subject: 'character', path: ['arms', 'weapon'] }],
  rows: chartRows([
    ['Hidden Blade', 30, 10, 'Cut, Thrust; Precision, Disguise 120'],
    ['Jagged Blade', 45, 5, 'Cut; Bleeding'],
    ['Cane Sword', 40, 5, 'Cut, Thrust; Precision, Disguise 120'],
    ['Barbed Arrow', 30, 0, 'Thrust; Bleeding'],
    ['Long-Barreled Pistol', 0, -5, 'Damage of its shot; Reload 4, 70 m'],
    ['Flamesprayer', 70, -10, 'Heat; Reload 4, 5 m'],
    ['Caltrops', 40, 0, 'Thrust; fixed attack 100, Bleeding, half movement for 3 turns'],
    ['Powder Bomb', 60, 0, 'Impact; thrown 10 m, bursts a turn later'],
    ['Armor Spikes', 40, 0, 'Thrust; fixed attack 100, Wear Armor requirement +10'],
    ['Smoke Bomb', 0, 0, 'Thrown 15 m, blinds 10 m a turn later'],
  ]),
};

const MASTERY = 'Attack 200, Defence 200';

const armour = (name: string, dp: number, gives: string): ShippedRow =>
  printed([name, dp, dp / 2, 0, '', '', gives]);
/** The book gives no price for a Weaponmaster, but says elsewhere that modules cost them half. */
const mounted = (
  name: string,
  dp: number,
  ride: number,
  after: string,
  gives: string,
): ShippedRow => [name, book(dp), dp / 2, ...[0, `Ride ${ride}`, after, gives].map(book)];
const school = (name: string, skills: string, gives: string): ShippedRow =>
  printed([name, 50, 25, 0, skills, '', gives]);
/** The book asks for mastery, and leaves its score to the core book. */
const advanced = (
  name: string,
  after: string,
  skills: string,
  gives: string,
  mk = 10,
): ShippedRow => [name, ...[50, 25, mk].map(book), skills, book(after), book(gives)];

export const trainingChart: Chart = {
  id: 'anima.training',
  title: 'Modules and disciplines',
  about: 'What each costs and needs. Skills are written like “Ride 60, Style 40”.',
  rowTitle: 'Training',
  columns: ['DP', 'Weaponmaster DP', 'MK', 'Skills', 'After', 'Gives'],
  spelledOut: { DP: 'Development Points', MK: 'Martial Knowledge' },
  types: { Skills: TEXT, After: TEXT, Gives: TEXT },
  min: 0,
  max: 999,
  open: true,
  namedAt: [
    { subject: 'character', path: ['training', '*', 'name'] },
    { subject: 'character', path: ['arms', 'discipline'] },
  ],
  rows: chartRows([
    armour('Articulated Armor', 20, 'Movement penalty −2'),
    armour('Specialized in Leather', 20, 'Wear Armor +25 in soft armour'),
    armour('Specialized in Plate', 20, 'Wear Armor +25 in hard armour'),
    armour('Armored Fighter', 30, 'Strength +3 for Wear Armor multiples'),
    mounted('Mounted Combat', 30, 60, '', 'Defends the mount once a turn'),
    mounted('Ride-By Attack', 40, 100, 'Mounted Combat', 'Charges during a passive full move'),
    mounted('Mounted Shield', 40, 100, 'Mounted Combat', 'The mount shares the shield'),
    mounted('Powerful Charge', 50, 200, 'Ride-By Attack', 'Mount’s STR bonus, once in 5 turns'),
    mounted('Mounted Mastery', 50, 200, 'Mounted Shield', 'Defends the mount AGI / 2 times'),
    mounted('Godlike Charge', 60, 300, 'Powerful Charge', 'Attacks all along 500 feet, once'),
    school('Doppelsöldner', 'Attack 130, Defence 100', 'Breakage +5; foes lose higher ground'),
    advanced(
      'Advanced Doppelsöldner',
      'Doppelsöldner',
      `${MASTERY}, Feats of Strength 80`,
      'Damage +50 to the mounted or larger',
    ),
    school('Fencing', 'Attack 100, Defence 130', 'Aimed counters at half the penalty'),
    advanced('Fior di Battaglia', 'Fencing', MASTERY, 'No penalty until the fourth defence'),
    advanced(
      'Le jeu de l’Epee',
      'Fencing',
      `${MASTERY}, Sleight of Hand 80, Style 40`,
      'A feint costs the foe one more defence',
    ),
    advanced(
      'Verdadera destreza',
      'Fencing',
      `${MASTERY}, Acrobatics 80, Science 20`,
      'Counters disarm freely; +50 to flank',
    ),
    school('Grima', 'Attack 110, Defence 110, Dance 40', 'Flank and rear penalties halved'),
    advanced('Advanced Grima', 'Grima', MASTERY, 'Area attacks reach 5'),
    school('Kenjutsu', 'Attack 110, Defence 110', 'Counters +10'),
    advanced('Itto-ryu', 'Kenjutsu', MASTERY, 'Counters +20'),
    advanced('Niten Ichi-ryu', 'Kenjutsu', MASTERY, 'One more attack, for counters only'),
    advanced('Muso Jikiden Eishin-ryu', 'Kenjutsu', MASTERY, '+10 to a first, faster draw'),
    school('Kyujutsu', 'Attack 150', 'Bow range one rung higher'),
    advanced(
      'Kyudo',
      'Kyujutsu',
      'Attack 200, Etiquette 40, Style 80',
      'Ignores cover; −20 when blind',
      20,
    ),
    advanced('Yabusame', 'Kyujutsu', 'Attack 200, Ride 80', 'One more shot while riding'),
    school(
      'Circus mortis',
      'Attack 130, Defence 100, Withstand Pain 20, Style 40',
      'Withstand Pain one rung higher',
    ),
    advanced('Retiarius', 'Circus mortis', MASTERY, 'Net strength +1'),
    advanced('Secutor', 'Circus mortis', MASTERY, 'Buckler’s initiative penalty −5'),
    school('Landsknecht', 'Attack 130, Defence 100, Composure 40', 'Attack +10 against a charge'),
    advanced('Advanced Landsknecht', 'Landsknecht', MASTERY, 'Attack +20 against a charge'),
    school('Tercios', 'Attack 150, Composure 40', 'Initiative +10 with a ready harquebus'),
    advanced(
      'Advanced Tercios',
      'Tercios',
      'Attack 200, Composure 80, Sleight of Hand 40',
      'Reload −1',
    ),
  ]),
};

export const carryingChart: Chart = {
  id: 'anima.carryingPenalties',
  title: 'Penalties for carrying',
  about: 'The carrier has the first, and the carried both. Correct them from your core book.',
  rowTitle: 'State',
  columns: ['Attack', 'Defence', 'Initiative'],
  min: -999,
  max: 0,
  rows: chartRows([
    ['Minor Paralysis', -20, -20, -20],
    ['Levitating', -20, -20, 0],
  ]),
};

export const newSkillChart: Chart = {
  id: 'anima.newSkills',
  title: 'New skills',
  about: 'The skills that these rules add, and what each loses in combat without composure.',
  rowTitle: 'Skill',
  columns: ['Field', 'Characteristic', 'In combat'],
  types: { Field: TEXT, Characteristic: TEXT },
  min: -999,
  max: 0,
  open: true,
  rows: chartRows([
    printed(['Cryptography', 'Subterfuge', 'INT', 0]),
    printed(['Analysis', 'Perceptive', 'INT', 0]),
    printed(['Security', 'Subterfuge', 'DEX', 0]),
    printed(['Cultures', 'Intellectual', 'INT', 0]),
    printed(['Demolitions', 'Technical', 'INT', 0]),
    printed(['Computers', 'Technical', 'INT', -80]),
    printed(['Piloting', 'Technical', 'DEX', 0]),
    printed(['Technology', 'Technical', 'INT', 0]),
    printed(['Repair', 'Technical', 'INT', -80]),
  ]),
};
