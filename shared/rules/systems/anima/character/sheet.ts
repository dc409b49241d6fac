import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import { requiredText, text } from '#shared/values.ts';
import { rowsOf } from '#shared/rules/rows.ts';
import { instant } from '#shared/model/instant.ts';
import { sizeNamed } from '../artifacts/harvest.ts';
import { className } from '../people/socialClasses.ts';
import { wearing } from '../gear/armour.ts';
import { armourType, barrier, carrying, range } from '../gear/blows.ts';
import { pieces } from '../mystic/blackMetal.ts';
import { natura } from '../gear/demonic.ts';
import {
  amount,
  carved,
  characteristic,
  flag,
  gnosis,
  level,
  oneOf,
  powerLevel,
  pp,
  presence,
  rowName,
  signed,
  whole,
} from '../inputs.ts';
import { FIELDS, knowledgeScore } from '../people/knowledge.ts';
import { raceOptions } from '../people/monsters.ts';
import { kiShape, SHEELE_TYPES, sheeleLevel, soulForm } from '../people/sheele.ts';

export const CHARACTERISTICS = {
  STR: 'Strength',
  AGI: 'Agility',
  DEX: 'Dexterity',
  CON: 'Constitution',
  INT: 'Intelligence',
  POW: 'Power',
  WP: 'Willpower',
  PER: 'Perception',
};
export type Characteristic = keyof typeof CHARACTERISTICS;

/** Those that the house rules roll. Any other goes in the list of further skills. */
export const SKILLS = [
  'Attack',
  'Defence',
  'Initiative',
  'Tactics',
  'Persuasion',
  'Intimidation',
  'Composure',
  'Etiquette',
  'Leadership',
  'Style',
  'History',
  'Trading',
  'Streetwise',
  'Stealth',
  'Occult',
  'Runes',
  'Alchemy',
  'Animism',
  'Art',
  'Sleight of Hand',
  'Forging',
  'Architecture',
  'Design',
  'Medicine',
  'Memorize',
] as const;
export type Skill = (typeof SKILLS)[number];

/** The physical ones come first. */
export const RESISTANCES = [
  'Physical Resistance',
  'Disease Resistance',
  'Venom Resistance',
  'Magic Resistance',
  'Psychic Resistance',
] as const;

/** Worked out with the core book, and typed in. */
export const NUMBERS = [
  'Movement',
  'Metres a round',
  'Fatigue',
  'Regeneration',
  'Appearance',
  'Martial Knowledge',
  'Magic Accumulation',
  'Magic Projection',
  'Psychic Potential',
  ...RESISTANCES,
] as const;

const BONDS = ['Zeon', 'Ki', 'Soul of Gaïa'] as const;
const field = oneOf('Field', FIELDS).default('Sciences');
const trait = {
  name: rowName,
  cp: whole('CP', 0, 9).default(1),
  /** The skills, pools or the like that it is taken for, with commas between them. */
  on: text('What it is for', 200).optional(),
};

export const sheele = z.looseObject({
  name: text('The name of the Sheele', 80).default(''),
  bond: oneOf('Bond', BONDS).default('Zeon'),
  type: oneOf('Type', SHEELE_TYPES).optional(),
  level: sheeleLevel.default(1),
  presence: presence.default(30),
  ...soulForm,
  /** Left out, those of its type. */
  power: characteristic('Power').optional(),
  willpower: characteristic('Willpower').optional(),
  improvements: rowsOf({ name: rowName }, 'improvements'),
});

export const characterSheet = z.looseObject({
  class: className.default('Freelancer'),
  level: level.default(1),
  size: sizeNamed('Size').default('Medium'),
  gnosis: gnosis.default(0),
  natura: natura.default(0),
  presence: presence.default(30),
  stats: z
    .looseObject(mapValues(CHARACTERISTICS, (name) => characteristic(name).default(5)))
    .prefault({}),
  skills: z
    .looseObject(mapValues(z.enum(SKILLS).enum, (name) => signed(name).optional()))
    .default({}),
  otherSkills: rowsOf({ name: rowName, score: signed('A score').default(0) }, 'further skills'),
  specialties: rowsOf({ name: rowName, skill: rowName }, 'specialties'),
  specialisations: rowsOf({ name: rowName }, 'specialisations'),
  numbers: z
    .looseObject(mapValues(z.enum(NUMBERS).enum, (name) => amount(name).optional()))
    .default({}),
  fatigueSpent: amount('Fatigue spent').default(0),

  arms: z
    .looseObject({
      weapon: rowName.optional(),
      /** Left out, that of the weapon. */
      damage: amount('Base damage').optional(),
      /** How many times a martial art adds the STR modifier. */
      artMultiple: whole('STR multiple', 0, 9).optional(),
      range: range.optional(),
      attacks: whole('Attacks a round', 1, 20).default(1),
      discipline: rowName.optional(),
      armour: armourType,
      barrier,
      hard: flag('Hard armour'),
      ...wearing,
    })
    .prefault({}),
  training: rowsOf({ name: rowName }, 'modules and disciplines'),
  carrying: carrying.optional(),

  /** Beyond the base that Constitution gives. */
  extraLp: signed('Further LP').default(0),
  wounds: amount('Wounds').default(0),
  /** Medicine cannot heal these. */
  sacrificed: amount('Sacrificed LP').default(0),
  /** The best healing so far, in %, and the wounds before and after it. A retry only adds to it. */
  treated: z.looseObject({ percent: z.number(), before: z.number(), after: z.number() }).optional(),
  wakesAt: instant.optional(),
  gift: flag('The Gift'),
  zeon: amount('Zeon').default(0),
  fullZeon: amount('Zeon when full').default(0),
  /** Each day. Left out, the Magic Accumulation. */
  zeonRegained: amount('Zeon regained').optional(),
  rituals: rowsOf({ name: rowName, cost: amount('Zeon to summon').default(0) }, 'rituals'),
  psychic: rowsOf({ name: rowName }, 'psychic powers'),
  blackMetal: pieces.default(0),
  fullKi: z.looseObject(kiShape).prefault({}),
  kiAnHour: whole('Ki an hour', 0, 99).default(1),
  ki: z.looseObject(kiShape).prefault({}),
  accumulations: z.looseObject(kiShape).prefault({}),

  stock: rowsOf(
    { name: rowName, level: powerLevel.default(1), pp: pp.default(0), soul: flag('A soul') },
    'lots of material',
    1000,
  ),
  soulTubes: amount('Soul tubes').default(0),
  carved,
  soulSought: flag('Soul sought'),

  social: z
    .looseObject({
      multiples: whole('Social LP multiples', 0, 999).default(0),
      lost: amount('Social LP lost').default(0),
      regeneration: amount('Social LP regained a day').default(20),
      /** Spent Unmoving or Zealous today. */
      extremeRounds: amount('Rounds').default(0),
    })
    .prefault({}),

  knowledge: rowsOf(
    {
      name: rowName,
      field,
      score: knowledgeScore.default(0),
      boons: whole('Boons', 0, 99).default(0),
      /** A language that costs nothing up to a native's score. */
      native: flag('Known without KP'),
      /** Learned by study, and so not one of the starting languages. */
      studied: flag('Studied'),
    },
    'subjects',
  ),
  discounts: rowsOf({ field, band: whole('Band', 1, 5).default(1) }, 'discounts'),
  study: z.looseObject({ name: rowName, until: instant }).optional(),

  sheele: sheele.optional(),
  race: z
    .looseObject({
      name: text('The name of the race', 80).default(''),
      ...raceOptions,
      powers: rowsOf(
        {
          name: rowName,
          kind: oneOf('Kind', ['Power', 'Attribute bonus', 'Balancing penalty']).default('Power'),
          dp: signed('DP').default(0),
          gnosis: gnosis.default(0),
        },
        'powers',
      ),
    })
    .optional(),

  creationPoints: whole('Creation Points', 0, 99).default(3),
  advantages: rowsOf(trait, 'advantages'),
  disadvantages: rowsOf(trait, 'disadvantages'),
  elan: rowsOf(
    { patron: requiredText('A patron', 80), score: whole('Elan', 0, 100).default(0) },
    'patrons',
  ),
  gifts: rowsOf({ name: rowName }, 'gifts'),
});
export type CharacterSheet = z.infer<typeof characterSheet>;
