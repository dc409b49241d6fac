import { expect, test } from 'vitest';
import { allSystems } from '#shared/rules/loadedSystems.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';
import { campaignWith } from './testing.ts';

test('a system that is off leaves columns, search, deeds and the clock, and its data is kept', () => {
  const { call, make, sheet, advance, restart } = campaignWith('solar');
  const id = make('npc', 'Odile', { skills: { Mesmerism: 10 }, auraSpent: 3 });
  const inSight = () => ({
    column: call('table.columns', { list: 'roster' }).some(({ key }) => key === 'solar.aura'),
    found: call('search', { text: 'mesmerism' }).length > 0,
    deed: call('deed.list', { actorId: id }).length > 0,
  });
  expect(inSight()).toEqual({ column: true, found: true, deed: true });

  const before = sheet(id);
  call('system.switch', { id: 'solar', on: false });
  restart();
  expect(inSight()).toEqual({ column: false, found: false, deed: false });
  expect(call('campaign.check', {})).toEqual(SOUND);
  call('history.undo', {});
  expect(inSight()).toEqual({ column: true, found: true, deed: true });

  call('system.switch', { id: 'solar', on: false });
  advance(86_400);
  expect(sheet(id)).toEqual(before);
});

test('search follows the text of a sheet through edits, removal and undo', () => {
  const { call, make, patch } = campaignWith('energy');
  const id = make('item', 'Book', { spells: { a: { name: 'Glass Sleet' } } });
  const finds = (text) => call('search', { text }).map((hit) => hit.id);
  expect(finds('sleet')).toEqual([id]);
  patch(id, { spells: { a: { name: 'Salt Murk' } } });
  expect([finds('sleet'), finds('murk')]).toEqual([[], [id]]);
  call('system.removeSheet', { id, system: 'energy' });
  expect(finds('murk')).toEqual([]);
  call('history.undo', {});
  expect(finds('murk')).toEqual([id]);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('a new entry gets a Sicarius sheet only where that is on and holds, or else that of the only game', () => {
  const { call, add, get } = campaignWith('solar');
  const realm = add('realm', 'Noonside', { details: { systems: ['solar'] } });
  const tram = add('place', 'Tram', { placeId: realm });
  const sheetsOf = (placeId?: number) => Object.keys(get(add('npc', 'N', { placeId })).sheets);
  expect([sheetsOf(), sheetsOf(tram)]).toEqual([['sicarius'], []]);
  call('system.switch', { id: 'sicarius', on: false });
  expect(sheetsOf()).toEqual(['solar']);
  expect(call('table.columns', { list: 'roster' }).map(({ group }) => group)).not.toContain(
    'Sicarius',
  );
});

test('a sheet is added once, and only for a system that exists', () => {
  const { call, add } = testCampaign();
  const id = add('npc', 'Hewe');
  expect(call('system.list', {})).toEqual(['sicarius']);
  expect(() => call('system.addSheet', { id, system: 'sicarius' })).toThrow('already');
  expect(() => call('system.switch', { id: 'gurps', on: true })).toThrow('no rule system named');
});

test('the rules, charts and deeds of each system carry its id, and its blank sheets are at rest', () => {
  for (const { id, rules, charts, deeds = [], sheets } of allSystems()) {
    const names = [...rules.map(({ name }) => name), ...[...charts, ...deeds].map((own) => own.id)];
    expect(names.filter((name) => !name.startsWith(`${id}.`))).toEqual([]);
    for (const { schema, clock } of Object.values(sheets))
      expect(clock?.pace(schema.parse({}))).toBeUndefined();
  }
});
