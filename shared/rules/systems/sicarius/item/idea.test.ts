import { expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { webSchema } from '../sheets/item.ts';
import { resultOf, whyNoEffect } from '../spell/meaning.ts';
import { AIMS } from './aims.ts';
import { readIdea, webFrom } from './idea.ts';

test.each([
  [
    'heals the wearer when wounded, three times a day',
    {
      aim: 'Heal wounds',
      trigger: 'event',
      triggerNote: 'When wounded',
      woundedTo: 100,
      source: 'regenerating',
      usesPerDay: 3,
    },
  ],
  [
    'When hit by fire, protects me for two hours',
    {
      aim: 'Shield from harm',
      trigger: 'event',
      triggerNote: 'When hit by fire',
      duration: '6 hours',
    },
  ],
  [
    'Throws LIGHTNING 50 feet twice per day',
    { aim: 'Burn or freeze a foe', range: '100 yards', source: 'regenerating', usesPerDay: 2 },
  ],
  ['glows for a day', { aim: 'Give light', duration: '1 day' }],
  [
    '+10 to stalk, once',
    { aim: 'Give a bonus to rolls', bonus: 10, skill: 'Stalk', source: 'single' },
  ],
  [
    'spies 1,000 yards off for thirty minutes',
    { aim: 'See from afar', range: '1,000 yards', duration: '1 hour' },
  ],
  ['burns at 1 foot', { aim: 'Burn or freeze a foe', range: 'Touch' }],
  [
    'quickens the feet for several hours, many times a day',
    { aim: 'Make someone faster', source: 'regenerating' },
  ],
  ['wards off the undead', { aim: 'Keep off the undead' }],
  ['a shield that blocks damage', { aim: 'Shield from harm' }],
  ['makes toast', {}],
])('“%s” answers the questions that it can', (idea, answers) => {
  expect(readIdea(idea, new Charts())).toEqual(answers);
});

test.each([
  ['heals when the wearer is hurt 3 times a day', 100],
  ['if I am badly wounded, heal me', 50],
  ['shields when wounded below 25% of life', 25],
  ['heals when an ally is wounded', undefined],
  ['heals when hurt by fire', undefined],
])('“%s” goes off by itself at %s percent of LIF', (idea, percent) => {
  expect(readIdea(idea, new Charts()).woundedTo).toBe(percent);
});

test('every aim gives a Web that does something', () => {
  const webs = Object.keys(AIMS).map((aim) => webSchema.parse(webFrom(aim, {})));
  expect(webs.filter(whyNoEffect)).toEqual([]);
  expect(
    webs
      .map(resultOf)
      .filter((use) => use !== 'story')
      .join(' '),
  ).toBe('healing shielding weapon burn damage drain bonus haste hinder gateway');
});
