import type { StillMap } from '../../../shared/contract/stage.ts';
import { pinName } from '../../../shared/model/maps.ts';
import type { EntryRow } from '../entries/read.ts';
import { readMap } from '../maps/read.ts';
import { knownRow, type Reader } from './reader.ts';

/** Undefined unless the entry is a map with a picture. */
export function stillMap(
  reader: Reader,
  { id, kind, name, picture }: EntryRow,
): StillMap | undefined {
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
