import { optionsFrom } from '#shared/rules/form/field.ts';
import type { WrittenDefinition } from '../definition.ts';
import { choice, chosenBy, derived, DESCRIPTION, healing, list, NAME, number } from './parts.ts';

const ATTRIBUTES = { might: 'Might', grace: 'Grace', mind: 'Mind', heart: 'Heart' };
const attribute = choice('attribute', 'Attribute', optionsFrom(ATTRIBUTES));
const ATTRIBUTE = chosenBy('attribute', Object.keys(ATTRIBUTES));

const needed = number('needed', 'Successes needed', { min: 1, max: 20, initial: 1 });
const effort = { id: 'effort', label: 'Spend resolve for three more dice', type: 'flag' } as const;

/** Each 8 or more is a success, and each 10 is rolled again. */
const dice = (count: string): string => `{max(1, ${count} + if(effort, 3, 0))}d10!cs>=8`;
const costs = [{ pool: 'resolve', amount: 'if(effort, 1, 0)' }];
const outcomes = [
  { label: 'Triumph', when: 'total >= needed + 3', success: true },
  { label: 'Success', when: 'total >= needed', success: true },
  { label: 'Failure' },
];

export const pool: WrittenDefinition = {
  format: 'arbiter-system',
  version: 1,
  id: 'pool',
  name: 'Dice pool',
  about: 'An attribute and a skill make a handful of d10s, whose successes are counted.',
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
              id: 'health',
              label: 'Health',
              type: 'pool',
              tone: 'life',
              inLists: true,
              maximum: '5 + might',
              recovery: { amount: '1', every: 'day' },
            },
            {
              id: 'resolve',
              label: 'Resolve',
              type: 'pool',
              tone: 'power',
              maximum: 'mind + heart',
            },
            derived('defence', 'Defence', 'min(grace, mind)', { inLists: true }),
            derived('penalty', 'Dice lost', 'max(0, 3 - health)'),
          ],
        },
        {
          title: 'Attributes',
          scores: true,
          fields: Object.entries(ATTRIBUTES).map(([id, label]) =>
            number(id, label, { min: 0, max: 10, initial: 2 }),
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
                attribute,
                number('rank', 'Rank', { min: 0, max: 10, initial: 1 }),
                derived('dice', 'Dice', `${ATTRIBUTE} + rank - penalty`),
                { id: 'heals', label: 'Heals', type: 'flag', inStatBlock: false },
              ],
              'skill',
            ),
            list('talents', 'Talents', [NAME, DESCRIPTION]),
          ],
        },
      ],
      conditions: [{ id: 'dazed', label: 'Dazed', changes: [{ field: 'penalty', by: '2' }] }],
      rolls: [
        {
          id: 'skill',
          label: 'Skill roll',
          list: 'skills',
          asks: [needed, effort],
          dice: dice('row.dice'),
          costs,
          outcomes,
        },
        {
          id: 'attribute',
          label: 'Attribute roll',
          asks: [attribute, needed, effort],
          dice: dice(`${ATTRIBUTE} - penalty`),
          costs,
          outcomes,
        },
        {
          id: 'attack',
          label: 'Attack',
          list: 'skills',
          when: '!row.heals',
          target: 'person',
          asks: [effort],
          dice: dice('row.dice - target.defence'),
          costs,
          outcomes: [
            {
              label: 'Hit',
              when: 'total > 0',
              success: true,
              effects: [{ type: 'lose', on: 'target', pool: 'health', amount: '{total}' }],
            },
            { label: 'Miss' },
          ],
        },
        {
          id: 'heal',
          label: 'Heal',
          list: 'skills',
          when: 'row.heals',
          target: 'person',
          asks: [effort],
          dice: dice('row.dice'),
          costs: [{ pool: 'resolve', amount: 'if(effort, 2, 1)' }],
          outcomes: [
            {
              label: 'Success',
              when: 'total > 0',
              success: true,
              effects: [healing('health', '{total}')],
            },
            { label: 'Failure' },
          ],
        },
      ],
      fight: {
        life: 'health',
        initiative: '1d10 + {grace + mind}',
        roundSeconds: 3,
        actions: [{ roll: 'attack' }, { roll: 'heal', range: '5' }],
      },
      rests: [
        {
          id: 'sleep',
          label: 'Sleep',
          seconds: '8 * 3600',
          effects: [
            { type: 'regain', pool: 'resolve', amount: '1' },
            { type: 'end', condition: 'dazed' },
          ],
        },
      ],
    },
  ],
};
