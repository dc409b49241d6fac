import { expect, it } from 'vitest';
import { LEAFLET_FILE } from '#shared/features/transfer/sourcePath.ts';
import { blankPng } from '#electron/features/maps/testing.ts';
import { transferring } from '../testing.ts';

const BLOCK = `id: vale ### no spaces
image: [[Vale.png]] ### the picture
bounds: [[0,0], [100, 200]]
scale: 0.5
unit: miles
marker: default, 75, 50, [[Mill]]
marker: default, 900, 50, [[Mill]]
#marker: default, 1, 1, [[Mill]]`;

const vault = (block, saved = {}) => ({
  'Vale.md': `\`\`\`leaflet\n${block}\n\`\`\``,
  'Mill.md': 'Flour.',
  'Art/Vale.png': blankPng(400, 200),
  [LEAFLET_FILE]: saved,
});

async function imported(files) {
  const campaign = transferring();
  const report = await campaign.load(files);
  const [id] = campaign.call('link.resolve', { names: ['Vale (map)'] });
  return { ...campaign, id, report, map: campaign.call('map.get', { id }) };
}

it('makes a map with the markers of the block and those that the plugin saved', async () => {
  const markers = [
    {
      type: 'Well',
      loc: [10, 150],
      link: null,
      description: 'Dry.',
      layer: '%5B%5BVale.png%5D%5D',
    },
    { type: 'Attic', loc: [10, 150], layer: 'Upstairs.png' },
  ];
  const files = vault(BLOCK, { mapMarkers: [{ id: 'vale', markers }] });
  const { map, id, call, report, load } = await imported(files);
  expect(map.scale).toEqual({ width: 100, unit: 'miles' });
  expect(map.pins).toMatchObject([
    { x: 0.25, y: 0.25, name: 'Mill', target: { name: 'Mill' }, visibility: 'hidden' },
    { x: 0.75, y: 0.9, name: 'Well', note: 'Dry.' },
  ]);
  expect(JSON.stringify(report)).toContain('Markers that have no place');
  const [{ markdown }] = call('query.run', { queries: [{ language: 'leaflet', source: BLOCK }] });
  expect(markdown).toContain(`[[#${id}]]`);

  await load(files);
  expect(call('map.get', { id }).pins).toHaveLength(2);
});

it('places markers by the closest zoom when the block gives no bounds', async () => {
  const { map } = await imported(
    vault('image: Art\\Vale.png\nmaxZoom: 3\nmarker: default, -25, 75'),
  );
  expect(map.pins).toMatchObject([{ x: 0.75, y: 0.5 }]);
});

it('pins the notes that give their own location', async () => {
  const { map } = await imported({
    ...vault(
      'image: [[Vale.png]]\nbounds: [[0,0], [10,10]]\nmarkerFolder: Towns\nmarkerTag: #ruin',
    ),
    'Towns/Ash.md': '---\nlocation: [5, 1]\n---\n',
    'Keep.md': '---\nlocation: [5, 2]\ntags: ruin\n---\n',
    'Elsewhere.md': '---\nlocation: [5, 3]\n---\n',
  });
  expect(map.pins.map(({ name }) => name).toSorted()).toEqual(['Ash', 'Keep']);
});

it('keeps the pins of a map whose picture is missing', async () => {
  const { map } = await imported(vault(BLOCK.replace('Vale.png', 'Vale.jpg')));
  expect(map).toMatchObject({ picture: null, pins: [{ x: 0.25, y: 0.25 }] });
});

it('makes no second map from a vault that it exported', async () => {
  const { save } = await imported(vault(BLOCK));
  const { map } = await imported(await save('markdown'));
  expect(map.pins).toHaveLength(1);
});
