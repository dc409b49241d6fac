import { expect, test } from 'vitest';
import { routeLength } from '#shared/features/maps/geometry.ts';
import { roundDistance } from '#shared/features/maps/model.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';
import { blankPng } from './testing.ts';

const REVEALED = { visibility: 'players' } as const;

function maps() {
  const campaign = testCampaign();
  const { call } = campaign;
  return {
    ...campaign,
    paint: (id, width, height) =>
      call('picture.set', { id, base64: blankPng(width, height).toString('base64') }),
    pin: (mapId, more = {}) => call('pin.add', { mapId, x: 0.25, y: 1 / 3, ...more }),
    read: (id) => call('map.get', { id }),
  };
}

test('pins and scale outlast a new name, a picture of another size and a restart', () => {
  const { add, call, paint, pin, read, restart } = maps();
  const id = add('map', 'Coast');
  const port = add('place', 'Port');
  paint(id, 400, 300);
  const pinId = pin(id, { targetId: port });
  call('map.setScale', { id, scale: { width: 80, unit: 'miles' } });
  const { pins, scale } = read(id);
  expect(pins).toMatchObject([{ name: 'Port', visibility: 'hidden', x: 0.25 }]);
  call('entry.update', { id, set: { name: 'Shore' } });
  paint(id, 8000, 6000);
  restart();
  expect(read(id)).toMatchObject({ pins, scale });
  expect(call('map.pinning', { id: port })).toEqual([{ id, name: 'Shore', pinId }]);
});

test('bad input is refused with its cause and changes nothing', () => {
  const { add, call, paint, pin, snapshot } = maps();
  const id = add('map', 'Coast');
  const note = add('note', 'Plans');
  const pinId = pin(id);
  const before = snapshot();
  expect(() => paint(id, 10, 16_001)).toThrow(
    'A map can be at most 16,000 pixels a side, and this picture is 10 by 16,001.',
  );
  expect(() => pin(id, { x: 1.1 })).toThrow('That place is not on the picture.');
  expect(() => pin(id, { targetId: id })).toThrow('cannot lead to that same map');
  expect(() => pin(id, { targetId: 99 })).toThrow('There is no entry 99');
  expect(() => pin(note)).toThrow('Plans is not a map.');
  expect(() => call('map.setScale', { id, scale: { width: 0, unit: 'm' } })).toThrow('units wide');
  expect(() =>
    call('pin.update', { id: pinId, set: { label: 'a' }, base: { label: 'b' } }),
  ).toThrow('changed somewhere else');
  expect(snapshot()).toEqual(before);
});

test('every edit is undone exactly, and a pin outlives the entry that it led to', () => {
  const { add, call, pin, read, snapshot } = maps();
  const id = add('map', 'Coast');
  const port = add('place', 'Port');
  const pinId = pin(id, { targetId: port, label: 'Quay' });
  call('map.setScale', { id, scale: { width: 100 / 3, unit: 'miles' } });
  const before = snapshot();
  call('pin.update', { id: pinId, set: { x: 1e-7, y: 1 } });
  call('map.setScale', { id, scale: null });
  call('trash.add', { ids: [port] });
  call('trash.empty', {});
  expect(read(id).pins).toMatchObject([{ name: 'Quay', target: null }]);
  call('pin.remove', { id: pinId });
  for (let step = 0; step < 5; step += 1) call('history.undo', {});
  expect(snapshot()).toEqual(before);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('an inner map knows the way out, even where maps pin each other', () => {
  const { add, call, pin, read } = maps();
  const [world, town, inn] = ['World', 'Town', 'Inn'].map((name) => add('map', name));
  const trail = () => read(inn).trail.map(({ name }) => name);
  pin(town, { targetId: inn });
  pin(inn, { targetId: town });
  pin(world, { targetId: town });
  pin(town, { targetId: world });
  expect(read(world).trail).toEqual([]);
  expect(trail()).toEqual(['World', 'Town']);
  call('trash.add', { ids: [world] });
  expect(trail()).toEqual(['Town']);
});

test('players get revealed pins to revealed entries, and nothing else', () => {
  const { add, call, pin, read } = maps();
  const id = add('map', 'Coast', REVEALED);
  const port = add('place', 'Port', REVEALED);
  const cove = add('place', 'Cove', REVEALED);
  const lair = add('place', 'CANARY lair');
  const outer = add('map', 'CANARY world');
  pin(id, { targetId: port, note: 'Busy. %%CANARY%%', ...REVEALED });
  pin(id, { label: 'Wreck %%CANARY%%', ...REVEALED });
  pin(id, { targetId: cove, label: 'CANARY' });
  pin(id, { targetId: lair, label: 'The CANARY lair', ...REVEALED });
  pin(outer, { targetId: id, ...REVEALED });
  pin(outer, { targetId: port, ...REVEALED });

  const seen = call('players.map', { id });
  expect(seen.pins.map(({ name }) => name)).toEqual(['Port', 'Wreck']);
  expect(JSON.stringify(seen)).not.toContain('CANARY');
  expect(read(id).pins.map((each) => each.seen)).toEqual([true, true, false, false]);
  expect(call('players.pinning', { id: port })).toMatchObject([{ name: 'Coast' }]);
  expect(call('players.pinning', { id: cove })).toEqual([]);
  expect(() => call('players.map', { id: outer })).toThrow('Players know of no such entry.');
  expect(() => call('players.pinning', { id: lair })).toThrow('Players know of no such entry.');
  call('trash.add', { ids: [port] });
  expect(call('players.map', { id }).pins).toHaveLength(1);
});

test('a route is measured true on a picture that is not square', () => {
  const route = [
    { x: 0, y: 0 },
    { x: 0.3, y: 0.8 },
    { x: 0.5, y: 0.8 },
  ];
  expect(routeLength(route, { width: 1000, height: 500 })).toBeCloseTo(0.7, 12);
  expect([0.7, 1, 38, 999].map(roundDistance)).toEqual([0.5, 1, 20, 500]);
});

test('a label stands in for the name of what a pin links to, unless players may follow it', () => {
  const { add, call } = testCampaign();
  const [mapId, targetId] = [
    add('map', 'Town', { visibility: 'players' }),
    add('npc', 'Duke Orm', { visibility: 'players' }),
  ];
  const pin = { mapId, targetId, x: 0, y: 0 };
  const id = call('pin.add', { ...pin, label: 'A stranger', visibility: 'players' });
  const seen = (set) => {
    call('pin.update', { id, set });
    const [{ name, target }] = call('players.map', { id: mapId }).pins;
    return [name, target?.name, call('players.pinning', { id: targetId }).length];
  };
  expect(seen({})).toEqual(['A stranger', undefined, 0]);
  expect(seen({ label: '%%A stranger%%' })).toEqual(['Unnamed pin', undefined, 0]);
  expect(seen({ label: '' })).toEqual(['Duke Orm', 'Duke Orm', 1]);
  expect(seen({ label: 'duke orm' })).toEqual(['duke orm', 'Duke Orm', 1]);
  expect(seen({ label: 'His Grace', showsTarget: true })).toEqual(['His Grace', 'Duke Orm', 1]);
});
