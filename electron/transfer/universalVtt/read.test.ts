import { expect, test } from 'vitest';
import { blankPng } from '#electron/features/maps/testing.ts';
import { transferring } from '../testing.ts';

const line = (...points) => points.map(([x, y]) => ({ x, y }));
const file = (more = {}) => ({
  format: 0.3,
  resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 10, y: 5 }, pixels_per_grid: 10 },
  line_of_sight: [line([11, 21], [15, 21], [15, 30]), line([0, 0], [5, 0])],
  objects_line_of_sight: [line([12, 22], [13, 22])],
  portals: [
    { bounds: line([16, 21], [17, 21]), closed: true },
    { bounds: line([18, 21], [19, 21]), closed: false },
  ],
  image: blankPng(100, 50).toString('base64'),
  ...more,
});

test('a part of a larger drawing keeps the walls and doors that lie on its picture', async () => {
  const { load, find, call } = transferring();
  await load({ 'Crypt.dd2vtt': file() });
  const { id, visibility } = find('Crypt');
  expect(visibility).toBe('hidden');
  expect(call('map.get', { id })).toMatchObject({
    scale: { width: 50, unit: 'feet' },
    grid: { shape: 'square', cell: 0.1, x: 0.05, y: 0.1 },
  });
  expect(
    call('map.walls', { id }).map(({ kind, from, to }) => [kind, from.x, from.y, to.x, to.y]),
  ).toEqual([
    ['door', 0.6, 0.2, 0.7, 0.2],
    ['openDoor', 0.8, 0.2, 0.9, 0.2],
    ['wall', 0.1, 0.2, 0.5, 0.2],
    ['wall', 0.5, 0.2, 0.5, 1],
    ['wall', 0.2, 0.4, 0.3, 0.4],
  ]);
});

test('a second import adds nothing, and another map of the same name stands beside it', async () => {
  const { load, call, contents } = transferring();
  await load({ 'Crypt.uvtt': file() });
  const before = contents();
  await load({ 'Crypt.uvtt': file() });
  expect(contents()).toEqual(before);
  await load({ 'Crypt.uvtt': file({ image: blankPng(200, 100).toString('base64') }) });
  expect(call('search', { text: 'Crypt' })).toHaveLength(2);
});

test('a damaged file is refused by name, and among others it is left out', async () => {
  const { load } = transferring();
  await expect(async () => load({ 'Bad.df2vtt': file({ resolution: {} }) })).rejects.toThrow(
    'Bad.df2vtt: This is no Universal VTT map: its "resolution.map_size" is missing',
  );
  const report = await load({
    'Bad.dd2vtt': file({ image: 'AAAA' }),
    'Good.dd2vtt': file(),
    'Good.md': 'Credits',
  });
  expect(JSON.stringify(report)).toContain('A map is left out. Bad.dd2vtt');
  expect(report.created).toEqual({ note: 1, map: 1 });
});
