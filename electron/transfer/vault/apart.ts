// An imported note and an attached file are exported unchanged, so their stamps are kept apart, in one file.
import { z } from 'zod';
import { parseOrRefuse } from '#shared/refusal.ts';
import { naming } from '../reading.ts';
import { VAULT_STAMPS } from '../source/names.ts';
import type { Source } from '../source/source.ts';
import { BY_NAME, followMoves } from './moves.ts';
import { type Note, titleOf } from './note.ts';
import { type Stamp, stamp as stampSchema } from './stamp.ts';

/** By the path that each file has now, as far as its name tells. */
export function readStamps(source: Source): Map<string, Stamp> {
  if (!source.has(VAULT_STAMPS)) return new Map();
  source.claim(VAULT_STAMPS);
  const given = source.json(VAULT_STAMPS);
  const read = naming(VAULT_STAMPS, () => parseOrRefuse(z.record(z.string(), stampSchema), given));
  const stamps = new Map(Object.entries(read).map(([path, stamp]) => [path.normalize(), stamp]));
  for (const [path, earlier] of followMoves(source.paths, [...stamps.keys()], BY_NAME)) {
    stamps.set(path, stamps.get(earlier) as Stamp);
    stamps.delete(earlier);
  }
  return stamps;
}

/** Gives each note its stamp, which a renamed one finds by its text, and the name that the stamp has. */
export function giveStamps(notes: Note[], stamps: Map<string, Stamp>): void {
  const bare = new Map(notes.flatMap((note) => (note.stamp ? [] : [[note.path, note]])));
  const renames = followMoves([...bare.keys()], [...stamps.keys()], {
    now: (path) => bare.get(path)?.checksum,
    before: (path) => stamps.get(path)?.text,
  });
  for (const [path, note] of bare) note.stamp = stamps.get(renames.get(path) ?? path);
  for (const { stamp, path, draft } of notes)
    if (stamp?.file.normalize() === titleOf(path)) draft.name = stamp.entry.name;
}
