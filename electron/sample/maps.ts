import { chunk } from 'es-toolkit';
import type { MapScale, Wall } from '#shared/features/maps/model.ts';
import type { SampleFiller } from './filler.ts';
import pictures from './maps.json' with { type: 'json' };

interface SampleMap {
  name: string;
  of: string;
  about: string;
  /** A PNG or a WebP. */
  base64: string;
  scale: MapScale;
  /** How many squares it is wide and high, and its walls, each as the x and y of its corners in squares. */
  battle?: { across: number; down: number; walls: [Wall['kind'], ...number[]][] };
  pins: { x: number; y: number; to?: string; label?: string; note?: string; secret?: true }[];
}

const MAPS: SampleMap[] = [
  {
    name: 'Chart of the Kingdom',
    of: 'Tessaly',
    about:
      'Tessaly as its carters draw it.\n\n> [!secret] The square pin opens a map of its own. White pins are hidden from players.',
    base64: pictures.tessaly,
    scale: { width: 240, unit: 'miles' },
    pins: [
      { x: 0.3, y: 0.357, to: 'Highcourt', note: 'Where the Salt Road begins.' },
      { x: 0.733, y: 0.476, to: 'Plan of the Harbour', label: 'Brine Gate' },
      { x: 0.68, y: 0.3, label: 'The Warden Stone', note: 'Cracked from top to foot since 1003.' },
      { x: 0.89, y: 0.79, to: 'Salt Carriers', label: 'Smugglers’ cache', secret: true },
    ],
  },
  {
    name: 'Plan of the Harbour',
    of: 'Brine Gate',
    about: 'The walled port of Brine Gate, where the road takes to the water.',
    base64: pictures.brineGate,
    scale: { width: 900, unit: 'yards' },
    pins: [
      { x: 0.217, y: 0.488, to: 'Brine Gate', label: 'The gate', note: 'Shut from dusk to dawn.' },
      {
        x: 0.61,
        y: 0.4,
        to: 'The Heron and Lamp',
        note: 'The party has the rooms over the stable.',
      },
      {
        x: 0.84,
        y: 0.62,
        label: 'Third pier',
        note: 'A boat leaves unlit at new moon.',
        secret: true,
      },
    ],
  },
  {
    name: 'Plan of the Crossing',
    of: 'Tessaly',
    about: 'The Salt Road wades the river here, beside an empty toll house.',
    base64: pictures.ford,
    scale: { width: 140, unit: 'feet' },
    battle: {
      across: 28,
      down: 18,
      walls: [
        ['wall', 20, 7, 18, 7, 18, 3, 23, 3, 23, 7, 21, 7],
        ['door', 20, 7, 21, 7],
        ['wall', 18, 12, 22, 12],
        ['wall', 23, 12, 25, 12, 25, 14],
      ],
    },
    pins: [{ x: 0.79, y: 0.21, label: 'Strongbox', note: 'Last week’s takings.', secret: true }],
  },
];

export const addMaps: SampleFiller = ({ campaign, create, idOf }) => {
  create(
    MAPS.map(({ name, of, about }) => ({
      kind: 'map',
      name,
      body: about,
      placeId: idOf(of),
      visibility: 'players',
    })),
  );
  for (const { name, base64, scale, battle, pins } of MAPS) {
    const id = idOf(name);
    campaign.call('picture.set', { id, base64 });
    campaign.call('map.setScale', { id, scale });
    if (battle) {
      const { across, down, walls } = battle;
      const grid = { shape: 'square', cell: 1 / across, x: 0.5 / across, y: 0.5 / down } as const;
      campaign.call('map.setGrid', { id, grid });
      for (const [kind, ...corners] of walls) {
        const points = chunk(corners, 2).map(([x = 0, y = 0]) => ({ x: x / across, y: y / down }));
        campaign.call('wall.add', { mapId: id, kind, points });
      }
    }
    for (const { to, secret, ...pin } of pins) {
      campaign.call('pin.add', {
        ...pin,
        mapId: id,
        targetId: to ? idOf(to) : null,
        showsTarget: !secret,
        visibility: secret ? 'hidden' : 'players',
      });
    }
  }
};
