import { expect, test } from 'vitest';
import { campaignWith } from '#electron/features/systems/testing.ts';
import { rollsIn } from '#shared/rules/statBlock.ts';

function twoRealms() {
  const campaign = campaignWith('energy');
  const there = campaign.make('realm', 'There');
  const here = campaign.make('realm', 'Here');
  campaign.patch(there, { distances: { [here]: 27 } });
  const ixa = campaign.make('npc', 'Ixa', { defiance: 7, mostEnergy: 17 }, here);
  return { ...campaign, here, there, ixa, door: { to: [there], spaces: 3, rounds: 2 } };
}

test('a portal takes its challenge from the distance of the pair, and opens only if that is met', () => {
  const { plan, perform, sheet, here, ixa, door } = twoRealms();
  expect(plan('openPortal', ixa, door)).toMatchObject({
    values: { Energy: 18, Challenge: 8 },
    warnings: ['Ixa commands at most 17 energy.'],
  });
  expect(perform('openPortal', ixa, { ...door, result: 7 })).toBe('No portal opens.');
  expect(sheet(here).portals).toEqual({});
});

test('a portal can be crossed from both sides until the clock closes it', () => {
  const { perform, plan, get, advance, here, there, ixa, door } = twoRealms();
  perform('openPortal', ixa, { ...door, result: 8 });
  perform('goThrough', here, { travellers: [ixa] });
  expect(get(ixa).realm.name).toBe('There');
  advance(11);
  perform('goThrough', there, { travellers: [ixa] });
  expect(get(ixa).realm.name).toBe('Here');
  expect(advance(1)).toContain('The portal from Here to There closes.');
  expect(plan('goThrough', here, { travellers: [ixa] }).obstacle).toContain('nothing to choose');
});

test("closing a portal from the far side takes its maker's Defiance", () => {
  const { perform, sheet, here, there, ixa, door } = twoRealms();
  perform('openPortal', ixa, { ...door, result: 8 });
  expect(perform('closePortal', there, { result: 6 })).toBe('The portal stays open.');
  perform('closePortal', there, { result: 7 });
  expect(sheet(here).portals).toEqual({});
});

test('telepathy from a held book must pass Willpower, and active resistance adds 6', () => {
  const { make, plan, perform, sheet, ixa } = twoRealms();
  const spell = { name: 'Listen', power: 'telepathy', intensity: 5, rounds: 3 };
  make('item', 'Psalter', { spells: { a: spell } }, ixa);
  expect(plan('cast', ixa, { willpower: 5 }).obstacle).toContain('does not reach');
  const given = { willpower: 4, defence: 3, resists: true };
  expect(perform('cast', ixa, { ...given, result: 8 })).toBe('Listen fails.');
  expect(perform('cast', ixa, { ...given, result: 9 })).toContain('Listen works');
  expect(Object.values(sheet(ixa).running)).toMatchObject([{ name: 'Listen' }]);
});

function duel(spell) {
  const campaign = twoRealms();
  campaign.patch(campaign.ixa, { spells: { a: spell } });
  const foe = (name, sheet) => campaign.make('npc', name, sheet, campaign.here);
  return { ...campaign, weak: foe('Weak', { health: 9 }), wary: foe('Wary', { defiance: 8 }) };
}

test('a blast wounds each subject whose Defiance is met, in one step that can be undone', () => {
  const bolt = { name: 'Bolt', power: 'impactBlast', intensity: 6, targets: 2 };
  const { perform, sheet, call, ixa, weak, wary } = duel(bolt);
  const cast = (result) => perform('cast', ixa, { subjects: [weak, wary], protection: 1, result });
  const damage = () => [weak, wary].map((id) => sheet(id).damage ?? 0);
  expect(cast(7)).toContain('Wary withstands it');
  expect(damage()).toEqual([5, 0]);
  expect(cast(8)).toContain('Weak has no Health left');
  expect(damage()).toEqual([10, 5]);
  call('history.undo', {});
  expect(damage()).toEqual([5, 0]);
});

test('someone with no sheet gets one for the damage, and too many subjects are refused', () => {
  const { add, perform, plan, sheet, ixa, weak } = duel({ name: 'Bolt', intensity: 4 });
  const stranger = add('npc', 'Stranger');
  expect(plan('cast', ixa, { subjects: [weak, stranger] }).obstacle).toContain('reaches 1 target');
  perform('cast', ixa, { subjects: [stranger] });
  expect(sheet(stranger).damage).toBe(4);
});

test('a mental hold stops sorcery until it is broken or runs out', () => {
  const grip = { name: 'Grip', power: 'mentalHold', intensity: 5, rounds: 2 };
  const { perform, plan, patch, advance, ixa, weak, door } = duel(grip);
  patch(weak, { spells: { a: grip } });
  perform('cast', ixa, { subjects: [weak] });
  expect(plan('cast', weak).obstacle).toContain('mental hold');
  expect(plan('openPortal', weak, door).obstacle).toContain('mental hold');
  expect(perform('breakFree', weak, { result: 4 })).toBe('Weak stays in Grip.');
  perform('breakFree', weak, { result: 5 });
  expect(plan('cast', weak).obstacle).toBeUndefined();
  perform('cast', ixa, { subjects: [weak] });
  expect(advance(12)).toContain('Weak is free of Grip.');
});

test('each spell of the stat block opens its own deed, with itself chosen', () => {
  const { call, patch, ixa } = twoRealms();
  const door = { name: 'Door', power: 'portal', targets: 3, order: 2 };
  patch(ixa, { spells: { a: { name: 'Spark', intensity: 2, order: 1 }, b: door } });
  const { sections } = call('statBlock.list', { id: ixa }).find(
    ({ system }) => system === 'energy',
  );
  const forms = sections
    .flatMap(rollsIn)
    .map(({ deed, given }) => call('deed.plan', { deed, actorId: ixa, given }));
  expect(forms.map(({ obstacle, figures }) => obstacle ?? figures[0].value)).toEqual([2, 15]);
});
