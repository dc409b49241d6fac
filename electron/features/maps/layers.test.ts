import { expect, test } from 'vitest';
import { filesIn, transferring } from '#electron/transfer/testing.ts';
import { blankPng } from './testing.ts';

/** Numbers that are as easy to search for as a marker word. */
const MARKED = [
  { x: 0.4242, y: 0.4242 },
  { x: 0.9, y: 0.1 },
  { x: 0.9, y: 0.9 },
];

function layeredMap() {
  const campaign = transferring();
  const { call } = campaign;
  const [id, targetId] = call('entry.create', {
    entries: [
      { kind: 'map', name: 'Keep', visibility: 'players' },
      { kind: 'place', name: 'Well', visibility: 'players' },
    ],
  });
  call('picture.set', { id, base64: blankPng(1000, 1000).toString('base64') });
  const layerId = call('layer.add', { mapId: id, name: 'CANARY layer' });
  const pinId = call('pin.add', {
    ...MARKED[0],
    mapId: id,
    layerId,
    targetId,
    showsTarget: true,
    label: 'CANARY pin',
    icon: 'trap',
    outline: MARKED,
    visibility: 'players',
  });
  call('sketch.add', { mapId: id, layerId, pen: 'red', points: MARKED });
  call('wall.add', { mapId: id, kind: 'door', points: MARKED });
  const seen = () => call('players.map', { id });
  const reveal = () => call('layer.update', { id: layerId, set: { visibility: 'players' } });
  return { ...campaign, id, targetId, layerId, pinId, seen, reveal };
}

test('nothing on a hidden layer reaches players, and revealing it shows all but its name', async () => {
  const { call, id, targetId, seen, reveal, save } = layeredMap();
  const site = async () => JSON.stringify(filesIn(await save('html', { players: true })));
  call('screen.show', { id });
  const all = JSON.stringify([seen(), call('players.screen', {})]) + (await site());
  expect(all).not.toMatch(/CANARY|0\.4242|424\.2/);
  expect(call('players.pinning', { id: targetId })).toEqual([]);

  reveal();
  expect(seen()).toMatchObject({
    pins: [{ name: 'CANARY pin', icon: 'trap', outline: MARKED }],
    sketches: [{ pen: 'red', points: MARKED }],
  });
  expect(await site()).toContain('M424.2,424.2');
  expect(JSON.stringify(seen()) + (await site())).not.toContain('CANARY layer');
});

test('deleting an entry whose id is also that of a layer leaves the layer’s pins revealed', () => {
  const { add, call, id, pinId, seen } = layeredMap();
  const doomed = add('note', 'Scrap');
  const layerId = ['Second', 'Third'].map((name) => call('layer.add', { mapId: id, name })).at(-1);
  expect(layerId).toBe(doomed);
  call('layer.update', { id: doomed, set: { visibility: 'players' } });
  call('pin.update', { id: pinId, set: { layerId, visibility: 'players' } });
  call('trash.add', { ids: [doomed] });
  call('trash.empty', {});
  expect(seen().pins).toHaveLength(1);
});

test('a pin that leaves a hidden layer, or outlives it, stays hidden', () => {
  const { call, layerId, pinId, seen } = layeredMap();
  call('pin.update', { id: pinId, set: { layerId: null } });
  expect(seen().pins).toEqual([]);
  call('history.undo', {});
  call('layer.remove', { id: layerId });
  expect(seen()).toMatchObject({ pins: [], sketches: [] });
});

test('fog cuts a sketched line short, and keeps back the outline of a region that it touches', () => {
  const { call, id, seen, reveal } = layeredMap();
  reveal();
  const east = [0.6, 1, 1, 0.6].map((x, index) => ({ x, y: index < 2 ? 0 : 1 }));
  call('fog.mark', { mapId: id, covers: true, area: [east] });
  const { pins, sketches } = seen();
  expect(pins).toMatchObject([{ outline: null }]);
  expect(Math.max(...sketches.flatMap(({ points }) => points.map(({ x }) => x)))).toBeCloseTo(0.6);
  call('fog.mark', { mapId: id, covers: false, area: [MARKED] });
  expect(seen().pins).toMatchObject([{ outline: MARKED }]);
});

test('a copy and a JSON export each keep what is on a layer on their own layer', async () => {
  const { call, id, save } = layeredMap();
  const other = transferring();
  other.call('layer.add', {
    mapId: other.call('entry.create', { entries: [{ kind: 'map', name: 'Old' }] })[0],
    name: 'Old',
  });
  await other.load(await save('json'));
  const [copyId] = call('duplicate', { ids: [id] });
  for (const map of [
    other.call('map.get', { id: other.find('Keep').id }),
    call('map.get', { id: copyId }),
  ]) {
    expect(map.pins).toMatchObject([{ layerId: map.layers[0].id, outline: MARKED, seen: false }]);
    expect(map.sketches).toMatchObject([{ hidden: true }]);
  }
});

test('a door drawn in a wall makes a gap in it, in one step', () => {
  const { call, id } = layeredMap();
  const line = (...xs) => xs.map((x) => ({ x, y: 0.05 }));
  const walls = () =>
    call('map.walls', { id })
      .slice(2)
      .map(({ kind, from, to }) => [kind, from.x, to.x]);
  call('wall.add', { mapId: id, kind: 'wall', points: line(0, 1) });
  call('wall.add', { mapId: id, kind: 'door', points: line(0.4, 0.5) });
  expect(walls()).toEqual([
    ['wall', 0, 0.4],
    ['wall', 0.5, 1],
    ['door', 0.4, 0.5],
  ]);
  call('history.undo', {});
  expect(walls()).toEqual([['wall', 0, 1]]);
});
