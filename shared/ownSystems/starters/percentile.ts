import { optionsFrom } from '#shared/rules/form/field.ts';
import type { WrittenDefinition } from '../definition.ts';
import { choice, chosenBy, derived, healing, list, NAME, number } from './parts.ts';

const TRAITS = {
  strength: 'Strength',
  health: 'Health',
  size: 'Size',
  agility: 'Agility',
  wits: 'Wits',
  will: 'Will',
};

const modifier = number('modifier', 'Modifier', { min: -100, max: 100 });
const WORKS = 'roll < 100 and roll <= row.chance + modifier';

const under = (chance: string): { label: string; when?: string; success?: boolean }[] => [
  { label: 'Fumble', when: 'roll = 100' },
  { label: 'Great success', when: `roll <= (${chance} + modifier) / 5`, success: true },
  { label: 'Success', when: `roll <= ${chance} + modifier`, success: true },
  { label: 'Failure' },
];

export const percentile: WrittenDefinition = {
  format: 'arbiter-system',
  version: 1,
  id: 'percentile',
  name: 'Percentile',
  about: 'Skills are chances out of a hundred, and a d100 has to stay under them.',
  charts: [
    {
      id: 'build',
      title: 'Build',
      about: 'What strength and size together add to damage.',
      columns: ['Up to', 'Damage'],
      rows: [
        ['Slight', 70, -2],
        ['Average', 120, 0],
        ['Sturdy', 160, 2],
        ['Massive', 400, 4],
      ],
    },
  ],
  sheets: [
    {
      id: 'person',
      label: 'Person',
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
              maximum: 'floor((health + size) / 10)',
              recovery: { amount: '1', every: 'day' },
            },
            {
              id: 'nerve',
              label: 'Nerve',
              type: 'pool',
              tone: 'power',
              maximum: 'floor(will / 5)',
              recovery: { amount: '1', every: 'hour' },
            },
            derived('damageBonus', 'Damage bonus', 'band("build", strength + size)'),
            derived('dodge', 'Dodge', 'floor(agility / 2)', { inLists: true }),
            number('armour', 'Armour', { min: 0 }),
            number('hindrance', 'Hindrance', { inStatBlock: false }),
          ],
        },
        {
          title: 'Characteristics',
          scores: true,
          fields: Object.entries(TRAITS).map(([id, label]) =>
            number(id, label, { min: 0, max: 200, initial: 50 }),
          ),
        },
        {
          title: 'Skills',
          fields: [
            list(
              'skills',
              'Skills',
              [
                NAME,
                number('learned', 'Learned', { initial: 20, inStatBlock: false }),
                derived('chance', 'Chance', 'learned - hindrance'),
              ],
              'skill',
            ),
            list(
              'weapons',
              'Weapons',
              [
                NAME,
                number('learned', 'Learned', { initial: 25, inStatBlock: false }),
                derived('chance', 'Chance', 'learned - hindrance'),
                { id: 'damage', label: 'Damage', type: 'dice', initial: '1d6' },
              ],
              'attack',
            ),
            list(
              'remedies',
              'Remedies',
              [
                NAME,
                number('learned', 'Learned', { initial: 30, inStatBlock: false }),
                derived('chance', 'Chance', 'learned - hindrance'),
                { id: 'amount', label: 'Heals', type: 'dice', initial: '1d3' },
                number('uses', 'Uses a day', { min: 1, initial: 3 }),
              ],
              'heal',
            ),
          ],
        },
      ],
      conditions: [
        { id: 'shaken', label: 'Shaken', changes: [{ field: 'hindrance', by: '20 * stacks' }] },
      ],
      fight: {
        life: 'hp',
        initiative: '1d10 + {agility}',
        roundSeconds: 12,
        actions: [
          { roll: 'attack' },
          { roll: 'heal', uses: 'row.uses', recharge: '"day"', range: '5' },
        ],
      },
      rolls: [
        {
          id: 'skill',
          label: 'Skill roll',
          list: 'skills',
          asks: [modifier],
          dice: 'd100',
          outcomes: under('row.chance'),
        },
        {
          id: 'characteristic',
          label: 'Characteristic roll',
          asks: [choice('trait', 'Characteristic', optionsFrom(TRAITS)), modifier],
          dice: 'd100',
          outcomes: under(chosenBy('trait', Object.keys(TRAITS))),
        },
        {
          id: 'attack',
          label: 'Attack',
          list: 'weapons',
          target: 'person',
          asks: [modifier],
          dice: 'd100',
          outcomes: [
            {
              label: 'Hit',
              when: WORKS,
              success: true,
              effects: [
                {
                  type: 'lose',
                  on: 'target',
                  pool: 'hp',
                  amount: '{row.damage} + {damageBonus - target.armour}',
                },
              ],
            },
            { label: 'Miss' },
          ],
        },
        {
          id: 'heal',
          label: 'Heal',
          list: 'remedies',
          target: 'person',
          asks: [modifier],
          dice: 'd100',
          outcomes: [
            {
              label: 'Success',
              when: WORKS,
              success: true,
              effects: [healing('hp', '{row.amount}')],
            },
            { label: 'Failure' },
          ],
        },
        {
          id: 'fright',
          label: 'Face a fright',
          dice: 'd100',
          costs: [{ pool: 'nerve', amount: '1' }],
          outcomes: [
            { label: 'Steady', when: 'roll <= will', success: true },
            {
              label: 'Shaken',
              effects: [{ type: 'begin', condition: 'shaken', seconds: '(roll - will) * 60' }],
            },
          ],
        },
      ],
    },
  ],
};
