import type { StaticMap } from '#shared/features/maps/commands.ts';
import { pinName } from '#shared/features/maps/model.ts';
import type { EntryRow } from '#electron/core/entries/read.ts';
import { readMap } from './read.ts';
import type { Reader } from '#electron/core/reader/reader.ts';

/** Undefined unless the entry is a map with a picture. */
export function staticMap(
  reader: Reader,
  { id, kind, name, picture }: EntryRow,
): StaticMap | undefined {
  if (kind !== 'map' || !picture) return undefined;
  const { image, grid, scale, sketches, pins } = readMap(reader, id);
  if (!image) return undefined;
  return {
    name,
    image,
    grid,
    scale,
    sketches,
    pins: pins.map(({ x, y, icon, outline, label, note, targetId, visibility }) => ({
      x,
      y,
      icon,
      outline,
      name: pinName(reader.plain(label), reader.ref(targetId)),
      note: reader.text(note),
      hidden: visibility === 'hidden',
    })),
  };
}
