import type { StaticMap } from '#shared/features/play/commands.ts';
import { pinName } from '#shared/features/maps/model.ts';
import type { EntryRow } from '#electron/core/entries/read.ts';
import { readMap } from '#electron/features/maps/read.ts';
import { knownRow, type Reader } from './reader.ts';

/** Undefined unless the entry is a map with a picture. */
export function staticMap(
  reader: Reader,
  { id, kind, name, picture }: EntryRow,
): StaticMap | undefined {
  if (kind !== 'map' || !picture) return undefined;
  const { scale, pins } = readMap(reader.store, id, reader.sight);
  return {
    name,
    picture,
    scale,
    pins: pins.map(({ x, y, label, note, targetId, visibility }) => ({
      x,
      y,
      name: pinName(reader.plain(label), knownRow(reader, targetId)),
      note: reader.text(note),
      hidden: visibility === 'hidden',
    })),
  };
}
