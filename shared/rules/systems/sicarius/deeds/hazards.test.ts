import { expect, test } from 'vitest';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { campaignWith } from '#electron/features/systems/testing.ts';

const stats = { MI: 50, EN: 84, AG: 50, DX: 50, IN: 50, RE: 50, SP: 67, PE: 50, LU: 50, MAS: 50 };

function scout(sheet) {
  const campaign = campaignWith('sicarius');
  return { ...campaign, id: campaign.make('npc', 'Scout', { stats, ...sheet }) };
}

test('the margin of Roll comes off a fall in percent', () => {
  const { id, perform, sheet } = scout({ overrides: { 'rank.Roll': 60 } });
  perform('fall', id, { damage: 80 }, [35]);
  expect(sheet(id).lost.LIF).toBe(60);
});

test('stalking at half the Movement Rate is 50 harder, and none is faster than all of it', () => {
  const { id, plan } = scout({ overrides: { 'rank.Stalk': 80 } });
  expect(plan('stalk', id, { feet: 250 }).figures[0].value).toBe(30);
  expect(plan('stalk', id, { feet: 501 }).obstacle).toContain('at most 500 feet');
});

test('the weary may doze off, until the clock wakes them', () => {
  const { id, perform, advance } = scout({ fatigue: 126 });
  expect(perform('doze', id, {}, [51])).toBe('Stays awake.');
  expect(perform('doze', id, {}, [50, 3])).toContain('Sleeps for 3 hours');
  expect(advance(3 * HOUR)).toContain('Dozing has ended');
});

test('a rune master senses workings as far as Spirit and their best rune reach', () => {
  const { id, call } = scout({
    skills: { Unity: { gained: 10 }, Mutari: { gained: 20 } },
    overrides: { 'rank.Unity': 30, 'rank.Mutari': 38 },
  });
  expect(JSON.stringify(call('statBlock.list', { id }))).toContain('within 105 yards');
});
