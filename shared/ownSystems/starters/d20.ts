import { optionsFrom } from '#shared/rules/form/field.ts';
import type { Effect, FieldOf, WrittenDefinition } from '../definition.ts';
import {
  choice,
  chosenBy,
  derived,
  DESCRIPTION,
  healing,
  list,
  NAME,
  number,
  text,
} from './parts.ts';

const ABILITIES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};
const [abilities, ids] = [Object.entries(ABILITIES), Object.keys(ABILITIES)];
const ability = choice('ability', 'Ability', optionsFrom(ABILITIES));
const MODIFIER = chosenBy('ability', ids, 'Mod');
const aside = { inStatBlock: false };
const signed = { style: 'signed' } as const;

const edge = choice('edge', 'Roll', ['Plain', 'With advantage', 'With disadvantage']);
const D20 = '{if(edge = "Plain", "1d20", if(edge = "With advantage", "2d20kh", "2d20kl"))}';
const againstDifficulty = {
  dice: D20,
  outcomes: [
    { label: 'Success', when: 'total >= difficulty', success: true },
    { label: 'Failure' },
  ],
};
const difficulty = number('difficulty', 'Difficulty', { initial: 15, min: 0, max: 50 });

const feet = (id: string, label: string): FieldOf<'number'> =>
  number(id, `${label} in feet`, { min: 0, ...aside });
const LIMITS = [number('uses', 'Uses', { min: 0 }), text('recharge', 'Recharge')];
const SHAPES = ['None', 'Cone', 'Cube', 'Cylinder', 'Emanation', 'Line', 'Sphere'];

/** The description says all of this in words, so the stat block leaves the numbers out. */
const feats = (id: string, label: string): FieldOf<'list'> =>
  list(
    id,
    label,
    [
      NAME,
      ...LIMITS,
      { ...choice('save', 'Save', optionsFrom({ none: 'None', ...ABILITIES })), ...aside },
      number('difficulty', 'Difficulty', { min: 0, max: 50, ...aside }),
      { id: 'damage', label: 'Damage dice', type: 'dice', ...aside },
      text('damageType', 'Damage type', aside),
      { id: 'half', label: 'Half on a save', type: 'flag', ...aside },
      { id: 'concentration', label: 'Needs concentration', type: 'flag', ...aside },
      { ...choice('area', 'Area', SHAPES), ...aside },
      feet('areaSize', 'Size of the area'),
      feet('range', 'Range'),
      DESCRIPTION,
    ],
    id,
  );

const hurting = (amount: string, damageType = 'row.damageType'): Effect => ({
  type: 'lose',
  on: 'target',
  pool: 'hp',
  amount,
  damageType,
});
const DICE = '{if(row.damage, row.damage, 0)}';
const TWICE_EXTRA = '{if(row.extraDamage, row.extraDamage + " + " + row.extraDamage, "")}';

const FEATS = {
  traits: 'Trait',
  actions: 'Action',
  bonusActions: 'Bonus action',
  reactions: 'Reaction',
  legendaryActions: 'Legendary action',
  lairActions: 'Lair action',
};
const LIMITED = {
  uses: 'row.uses',
  recharge: 'if(row.uses and !row.recharge, "Long rest", row.recharge)',
};

/** The die is the target's saving throw, so it is the target's failure that counts as a success. */
const savingRolls = Object.entries(FEATS).map(([id, label]) => ({
  id,
  label,
  list: id,
  when: 'row.save != "none"',
  target: 'creature',
  asks: [{ ...edge, label: 'They save' }],
  dice: D20,
  bonus: `{${ids.map((one) => `${one}: target.${one}Save`).join(', ')}}[row.save]`,
  outcomes: [
    {
      label: 'Save fails',
      when: 'total < row.difficulty',
      success: true,
      effects: [hurting('{row.damage}')],
    },
    {
      label: 'Saved',
      effects: [hurting('{if(row.half and row.damage, "(" + row.damage + ") / 2", "")}')],
    },
  ],
}));

export const d20: WrittenDefinition = {
  format: 'arbiter-system',
  version: 1,
  id: 'd20',
  name: 'd20',
  about: 'Six abilities, a proficiency bonus, and a d20 against a difficulty or an armour class.',
  sheets: [
    {
      id: 'creature',
      label: 'Creature',
      for: ['character', 'custom'],
      sections: [
        {
          title: 'Vitals',
          fields: [
            {
              id: 'hp',
              label: 'Hit points',
              short: 'HP',
              type: 'pool',
              tone: 'life',
              inLists: true,
              maximum: 'max(1, floor(hitDice * (hitDie + 1) / 2) + hitDice * conMod)',
            },
            derived('ac', 'Armour class', '10 + dexMod', { short: 'AC', inLists: true }),
            derived('initiative', 'Initiative', 'dexMod', signed),
            number('temporaryHp', 'Temporary hit points', { min: 0, ...aside }),
            text('speed', 'Speed'),
            number('hitDice', 'Hit dice', { min: 0, max: 1000, initial: 1, ...aside }),
            number('hitDie', 'Sides of a hit die', { min: 1, max: 100, initial: 8, ...aside }),
            text('armour', 'Armour'),
          ],
        },
        {
          title: 'Abilities',
          scores: true,
          fields: abilities.map(([id, label]) =>
            number(id, label, { short: id.toUpperCase(), min: 0, max: 50, initial: 10 }),
          ),
        },
        {
          title: 'Modifiers',
          fields: abilities.map(([id, label]) =>
            derived(`${id}Mod`, `${label} modifier`, `floor((${id} - 10) / 2)`, {
              ...aside,
              ...signed,
            }),
          ),
        },
        {
          title: 'Saves',
          fields: abilities.flatMap(([id, label]) => [
            {
              id: `${id}Trained`,
              label: `Trained in ${label} saves`,
              type: 'flag' as const,
              ...aside,
            },
            derived(
              `${id}Save`,
              `${label} save`,
              `${id}Mod + if(${id}Trained, proficiency, 0)`,
              signed,
            ),
          ]),
        },
        {
          title: 'Nature',
          fields: [
            number('rating', 'Rating', {
              min: -1,
              max: 100,
              fractional: true,
              style: 'fraction',
              inLists: true,
            }),
            number('level', 'Level', { min: 0, max: 100, ...aside }),
            derived(
              'proficiency',
              'Proficiency',
              '2 + floor((max(1, level, rating) - 1) / 4)',
              signed,
            ),
            number('experience', 'Experience', { short: 'XP', min: 0, ...aside }),
            {
              ...choice('size', 'Size', ['Tiny', 'Small', 'Medium', 'Large', 'Huge', 'Gargantuan']),
              initial: 'Medium',
            },
            text('type', 'Type', { inLists: true }),
            text('subtype', 'Subtype'),
            text('alignment', 'Alignment'),
            text('senses', 'Senses'),
            text('languages', 'Languages'),
            list(
              'skills',
              'Skills',
              [
                NAME,
                { ...ability, ...aside },
                number('training', 'Times proficiency', {
                  min: 0,
                  max: 2,
                  initial: 1,
                  fractional: true,
                  ...aside,
                }),
                derived('bonus', 'Bonus', `${MODIFIER} + floor(training * proficiency)`, signed),
              ],
              'skill',
            ),
            list('resistances', 'Resistances', [
              text('name', 'To'),
              choice('degree', 'Degree', ['Resistant', 'Immune', 'Vulnerable']),
            ]),
          ],
        },
        {
          title: 'Actions',
          fields: [
            feats('traits', 'Traits'),
            list(
              'attacks',
              'Attacks',
              [
                NAME,
                { ...ability, ...aside },
                derived('toHit', 'To hit', `${MODIFIER} + proficiency`, signed),
                { id: 'damage', label: 'Damage dice', type: 'dice', initial: '1d6' },
                derived('damageBonus', 'Damage bonus', MODIFIER, signed),
                text('damageType', 'Damage type'),
                { id: 'extraDamage', label: 'Extra dice', type: 'dice' },
                text('extraType', 'Extra type'),
                number('multiattack', 'Times in a multiattack', { min: 0, max: 20, ...aside }),
                feet('reach', 'Reach'),
                feet('range', 'Range'),
                feet('longRange', 'Long range'),
                text('ammunition', 'Ammunition', aside),
                ...LIMITS,
                DESCRIPTION,
              ],
              'attack',
            ),
            feats('actions', 'Actions'),
            list(
              'healing',
              'Healing',
              [
                NAME,
                { id: 'amount', label: 'Healing dice', type: 'dice', initial: '1d8' },
                { ...feet('range', 'Range'), initial: 5 },
                ...LIMITS,
                DESCRIPTION,
              ],
              'heal',
            ),
            feats('bonusActions', 'Bonus actions'),
            feats('reactions', 'Reactions'),
            feats('legendaryActions', 'Legendary actions'),
            feats('lairActions', 'Lair actions'),
            list('details', 'More', [NAME, DESCRIPTION]),
          ],
        },
        {
          title: 'Secrets',
          secret: true,
          fields: [list('secrets', 'Secrets', [NAME, DESCRIPTION])],
        },
      ],
      conditions: [
        {
          id: 'covered',
          label: 'In cover',
          changes: [
            { field: 'ac', by: '2' },
            { field: 'dexSave', by: '2' },
          ],
        },
        {
          id: 'exhausted',
          label: 'Exhausted',
          changes: ids.map((id) => ({ field: `${id}Save`, by: '-2 * stacks' })),
        },
        ...['Blinded', 'Frightened', 'Poisoned', 'Prone', 'Restrained', 'Stunned'].map((label) => ({
          id: label.toLowerCase(),
          label,
        })),
      ],
      rolls: [
        {
          id: 'check',
          label: 'Ability check',
          asks: [ability, difficulty, edge],
          bonus: MODIFIER,
          ...againstDifficulty,
        },
        {
          id: 'save',
          label: 'Saving throw',
          asks: [ability, difficulty, edge],
          bonus: chosenBy('ability', ids, 'Save'),
          ...againstDifficulty,
        },
        {
          id: 'skill',
          label: 'Skill check',
          list: 'skills',
          asks: [difficulty, edge],
          bonus: 'row.bonus',
          ...againstDifficulty,
        },
        {
          id: 'attack',
          label: 'Attack',
          list: 'attacks',
          target: 'creature',
          asks: [edge],
          dice: D20,
          bonus: 'row.toHit',
          outcomes: [
            {
              label: 'Critical hit',
              when: 'roll = 20',
              success: true,
              effects: [
                hurting(`${DICE} + ${DICE} + {row.damageBonus}`),
                hurting(TWICE_EXTRA, 'row.extraType'),
              ],
            },
            {
              label: 'Hit',
              when: 'roll > 1 and total >= target.ac',
              success: true,
              effects: [
                hurting(`${DICE} + {row.damageBonus}`),
                hurting('{row.extraDamage}', 'row.extraType'),
              ],
            },
            { label: 'Miss' },
          ],
        },
        {
          id: 'heal',
          label: 'Heal',
          list: 'healing',
          target: 'creature',
          outcomes: [{ label: 'Healed', effects: [healing('hp', '{row.amount}')] }],
        },
        ...savingRolls,
      ],
      fight: {
        life: 'hp',
        initiative: '1d20 + {initiative}',
        temporary: 'temporaryHp',
        speed: 'speed',
        size: '{Tiny: 5, Small: 5, Medium: 5, Large: 10, Huge: 15, Gargantuan: 20}[size]',
        resistances: {
          list: 'resistances',
          type: 'row.name',
          factor: '{Resistant: 0.5, Immune: 0, Vulnerable: 2}[row.degree]',
        },
        concentration: { dice: '1d20 + {conSave}', difficulty: 'max(10, floor(damage / 2))' },
        actions: [
          {
            roll: 'attack',
            ...LIMITED,
            multiattack: 'row.multiattack',
            range: 'max(row.reach, row.range, row.longRange)',
            ammunition: 'ammunition',
          },
          { roll: 'heal', ...LIMITED, range: 'row.range' },
          ...Object.keys(FEATS).map((roll) => ({
            roll,
            ...LIMITED,
            targets:
              'if(row.area = "None", 1, max(2, ceil(row.areaSize / if(row.area = "Line", 30, 15))))',
            concentration: 'row.concentration',
            range: 'row.range',
            shape: 'row.area',
            area: 'row.areaSize',
            extra: roll !== 'actions',
          })),
        ],
      },
      rests: [
        {
          id: 'short',
          label: 'Short rest',
          seconds: '3600',
          effects: [{ type: 'regain', pool: 'hp', amount: '1d{hitDie} + {conMod}' }],
        },
        {
          id: 'long',
          label: 'Long rest',
          seconds: '8 * 3600',
          effects: [{ type: 'regain', pool: 'hp', amount: '{maximum.hp}' }],
        },
      ],
    },
    {
      id: 'gear',
      label: 'Gear',
      for: ['item'],
      sections: [
        {
          title: 'Gear',
          fields: [
            { id: 'equipped', label: 'Equipped', type: 'flag', initial: true },
            number('armourBonus', 'Bonus to armour class'),
            number('weight', 'Weight', { min: 0, fractional: true, inLists: true }),
          ],
        },
      ],
      inUse: 'equipped',
      whileHeld: [{ field: 'ac', by: 'armourBonus' }],
    },
  ],
};
