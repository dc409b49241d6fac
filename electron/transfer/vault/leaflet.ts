// Each picture that a `leaflet` block shows becomes a map, with the block's markers and the saved ones as pins.
import { unescape } from 'node:querystring';
import { uniqBy } from 'es-toolkit';
import { imageSize } from 'image-size';
import { z } from 'zod';
import { type Marker, readLeaflet, targetIn, type WrittenMap } from '#shared/blocks/leaflet.ts';
import { mapScale, share, type Size, type Spot } from '#shared/features/maps/model.ts';
import { LEAFLET_FILE } from '#shared/features/transfer/sourcePath.ts';
import { findQueries } from '#shared/markdown/queries.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import { addPins } from '../batch/pins.ts';
import { type ImportTask, tried } from '../reading.ts';
import { baseOf, folderOf, NOTE_FILE } from '../source/names.ts';
import type { Linker } from './links.ts';
import { type Content, type Note } from './note.ts';

const optionalText = z.string().catch('');
const savedMarker = z.object({
  loc: z.array(z.coerce.number().catch(Number.NaN)).catch([]),
  link: optionalText,
  description: optionalText,
  layer: optionalText,
  type: optionalText,
});
const pluginData = z.object({
  mapMarkers: z
    .array(z.object({ id: optionalText, markers: z.array(savedMarker).catch([]) }))
    .default([]),
});
type SavedMaps = z.infer<typeof pluginData>['mapMarkers'];

/** One picture, as one block shows it. */
interface Layer {
  /** Of the block's note. */
  path: string;
  map: WrittenMap;
  image: string;
  /** Without it the map waits for a picture, and keeps the pins that its bounds can place. */
  picture?: string;
}

/** Without bounds, a picture hangs from the origin, and has its own size one step before the closest zoom. */
function edgesOf({ bounds, maxZoom }: WrittenMap, size: Size): Size & Spot {
  const pixel = 2 ** (1 - maxZoom);
  const [a = 0, b = 0, c = 0, d = 0] = bounds ?? [0, 0, -size.height * pixel, size.width * pixel];
  return { x: Math.min(b, d), y: Math.max(a, c), width: Math.abs(d - b), height: Math.abs(c - a) };
}

/** It may lie off the picture. */
function spotOf({ lat, long }: Marker, map: WrittenMap, size: Size): Spot {
  const { x, y, width, height } = edgesOf(map, size);
  return { x: (long - x) / width, y: (y - lat) / height };
}

const groundWidth = (map: WrittenMap, size: Size): number => edgesOf(map, size).width * map.scale;

function savedMaps({ source, report }: ImportTask): SavedMaps {
  if (!source.has(LEAFLET_FILE)) return [];
  source.claim(LEAFLET_FILE);
  const [refusal, data] = tried(() => parseOrRefuse(pluginData, source.json(LEAFLET_FILE)));
  if (refusal) report.say(`The markers that Leaflet saved are left out. ${refusal.message}`);
  return data?.mapMarkers ?? [];
}

/** What a note says of maps. */
export interface Mapped {
  path: string;
  blocks: WrittenMap[];
  /** Of a map that Arbiter exported as a note of its own. */
  images: string[];
  location: string;
  tags: string[];
}

/** Empty for a note that says nothing of them. */
export function mappedIn(
  { path, stamp }: Note,
  { body, fields, tags, aliases }: Content,
): Mapped[] {
  const blocks = (!stamp && body.includes('leaflet') ? findQueries(body) : [])
    .filter(({ query }) => query.language === 'leaflet')
    .map(({ query }) => readLeaflet(query.source));
  const images = stamp?.entry.kind === 'map' ? aliases : [];
  const location = fields.find(({ name }) => name === 'location')?.value ?? '';
  return location || blocks.length + images.length > 0
    ? [{ path, blocks, images, location, tags }]
    : [];
}

function noteMarkers({ markerPaths, markerTags }: WrittenMap, notes: Mapped[]): Marker[] {
  const paths = markerPaths.map((path) => path.replace(/^\.?\/|\/$|\.md$/g, ''));
  return notes.flatMap(({ path, location, tags }) => {
    const [lat = Number.NaN, long = Number.NaN] = location.split(',').map(Number);
    const isListed =
      paths.some((part) => `/${path.replace(NOTE_FILE, '')}/`.includes(`/${part}/`)) ||
      markerTags.some((tag) => tags.includes(tag));
    return isListed && !Number.isNaN(lat + long)
      ? { type: '', lat, long, link: path, description: '' }
      : [];
  });
}

/** The block's own markers are on its first layer, and a saved marker names its layer. */
function markersOn({ map, image }: Layer, saved: SavedMaps, notes: Mapped[]): Marker[] {
  const isFirst = image === map.images[0];
  const placed = saved
    .flatMap(({ id, markers }) => (id === map.id ? markers : []))
    .filter(({ layer }) => (layer ? baseOf(targetIn(unescape(layer))) === baseOf(image) : isFirst))
    .map(({ loc: [lat = Number.NaN, long = Number.NaN], ...rest }) => ({ lat, long, ...rest }));
  return isFirst ? [...map.markers, ...noteMarkers(map, notes), ...placed] : placed;
}

export function addMaps(
  task: ImportTask,
  builder: BatchBuilder,
  linker: Linker,
  prefix: string,
  notes: Mapped[],
): void {
  const { report } = task;
  const saved = savedMaps(task);
  const exported = new Set(notes.flatMap(({ images }) => images));
  const layers = notes.flatMap(({ path, blocks }) =>
    blocks.flatMap((map) =>
      map.images
        .filter((image) => !exported.has(image))
        .map((image): Layer => {
          const picture = linker.picture(image, path);
          if (!picture) report.list('Pictures that the vault lacks', image);
          return { path, map, image, picture };
        }),
    ),
  );

  for (const showing of Map.groupBy(
    layers,
    ({ picture, image }) => picture ?? baseOf(image),
  ).values()) {
    const [{ path, image, picture }] = showing as [Layer];
    const read = builder.batch.pictures.get(picture ?? '');
    const size = read ? imageSize(read()) : { width: 0, height: 0 };
    const id = builder.newId();
    const name = `${baseOf(image)
      .replace(/\.\w+$/, '')
      .slice(0, 190)} (map)`;
    // A block finds its map by the alias.
    const aliases = [...new Set(showing.map((layer) => layer.image.slice(0, 200)))];
    const folderId = builder.folder(folderOf(path));
    builder.addEntry(
      id,
      { kind: 'map', name, aliases, folderId },
      { source: `${prefix}${LEAFLET_FILE}#${image}`, picture },
    );

    const scale = showing
      .map(({ map }) => mapScale.safeParse({ width: groundWidth(map, size), unit: map.unit }).data)
      .find(Boolean);
    if (scale) builder.add('map_scales', { entry_id: id, ...scale });

    const pins = showing.flatMap((layer) =>
      markersOn(layer, saved, notes).flatMap((marker) => {
        const spot = spotOf(marker, layer.map, size);
        const [x, y] = [spot.x, spot.y].map((value) => share.safeParse(value).data);
        const link = targetIn(marker.link);
        if (x === undefined || y === undefined) {
          report.list(
            'Markers that have no place on their map are left out',
            `${link || marker.type} in ${layer.path}`,
          );
          return [];
        }
        const target = link ? linker.note(link.replace(/#.*/, '')) : undefined;
        const label = target ? '' : (link || marker.type.replace(/^default$/, '')).slice(0, 200);
        const place = { id, path: layer.path };
        return {
          x,
          y,
          label,
          note: linker.convert(marker.description.trim(), place),
          targetId: target?.id,
        };
      }),
    );
    addPins(
      builder,
      report,
      { id, name },
      uniqBy(pins, (pin) => JSON.stringify(pin)),
    );
  }
}
