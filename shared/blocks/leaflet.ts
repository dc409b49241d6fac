// Reads the maps of the Leaflet plugin. Its blocks repeat keys, so they are read line by line.
import { COMMA } from './yaml.ts';

/** A place in the plugin's terms: latitude runs up the picture, and longitude to the right. */
export interface Marker {
  lat: number;
  long: number;
  type: string;
  link: string;
  description: string;
}

export interface WrittenMap {
  id: string;
  /** One for each layer, as written. */
  images: string[];
  markers: Marker[];
  /** Notes with a `location` are markers too, if they are in these files or folders or have these tags. */
  markerPaths: string[];
  markerTags: string[];
  /** South, west, north and east. */
  bounds?: number[];
  maxZoom: number;
  /** Units for each degree. */
  scale: number;
  unit: string;
}

const KEY = /^(\w+):(.*)/;
/** A `#` before a word is a tag, unless it starts the line. */
const COMMENT = /^\s*#.*|\s#[#\s](?![^[\]]*\]\]).*/;
const USUAL_MAX_ZOOM = 10;

/** The file or note in "[[a.png|Upper floor]]", "[plan](a.png)" or "art\a.png". */
export const targetIn = (written: string): string =>
  written
    .slice(0, 500)
    .replace(/^.*\]\((.*)\).*$/, '$1')
    .replace(/^[\s!["']+|[\s\]"']+$/g, '')
    .replace(/\|.*/, '')
    .replaceAll('\\', '/');

/** Each key with all its values: one after each colon, and one for each item of a list below. */
function valuesIn(source: string): Map<string, string[]> {
  const values = new Map<string, string[]>();
  let current: string[] = [];
  for (const typed of source.split('\n')) {
    const line = typed.slice(0, 2000).replace(COMMENT, '').trim();
    const [, key, value = line.startsWith('-') ? line.slice(1) : ''] = KEY.exec(line) ?? [];
    if (key) values.set(key, (current = values.get(key) ?? []));
    if (value.trim()) current.push(value.trim());
  }
  return values;
}

function markerOf(line: string): Marker {
  const [type = '', lat, long, link = '', description = ''] = line
    .replace(/^\[(.*)\]$/, '$1')
    .split(COMMA);
  return { type, lat: Number(lat), long: Number(long), link, description: description.trim() };
}

export function readLeaflet(source: string): WrittenMap {
  const values = valuesIn(source);
  const all = (key: string): string[] => values.get(key) ?? [];
  const bounds = all('bounds')
    .join()
    .match(/-?\d*\.?\d+/g)
    ?.map(Number);
  return {
    id: targetIn(all('id')[0] ?? ''),
    images: all('image').flatMap((line) => line.split(/(?<=\]\]),/).map(targetIn)),
    markers: all('marker').map(markerOf),
    markerPaths: [...all('markerFile'), ...all('markerFolder')].map(targetIn),
    markerTags: all('markerTag').flatMap((line) => line.match(/[\p{L}\d_/-]+/gu) ?? []),
    bounds: bounds?.length === 4 ? bounds : undefined,
    maxZoom: Number(all('maxZoom')[0] ?? USUAL_MAX_ZOOM),
    scale: Number(all('scale')[0]),
    unit: targetIn(all('unit')[0] ?? 'm'),
  };
}
