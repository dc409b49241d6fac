// An imported note and an attached file are exported unchanged, so their stamps are kept apart, in one file.
import { z } from 'zod';
import { IMPORT_LIMITS } from '#shared/features/transfer/commands.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { type ImportTask, naming } from '../reading.ts';
import { VAULT_STAMPS } from '../source/names.ts';
import { skeletonOf } from '../source/skeleton.ts';
import { parseJson } from '../source/source.ts';
import { BY_NAME, followMoves } from './moves.ts';
import { type Note, titleOf } from './note.ts';
import { stageStamp, type StampHead, stamp as stampSchema } from './stamp.ts';

/** By the path that each file has now, as far as its name tells. */
export async function readStamps(task: ImportTask): Promise<Map<string, StampHead>> {
  const { source, staging, each, progress } = task;
  const stamps = new Map<string, StampHead>();
  if (!source.has(VAULT_STAMPS)) return stamps;
  source.claim(VAULT_STAMPS);
  const skeleton = await skeletonOf(
    source.pieces(VAULT_STAMPS, IMPORT_LIMITS.textBytes, progress),
    () => ({ depth: 1, standIn: (json) => staging.putAsIs(json) }),
  );
  naming(VAULT_STAMPS, () => {
    const places = parseOrRefuse(z.record(z.string(), z.int()), parseJson(VAULT_STAMPS, skeleton));
    each('Reading notes', Object.entries(places), ([path, place]) => {
      const stamp = naming(path, () =>
        parseOrRefuse(stampSchema, parseJson('Its stamp', staging.getAsIs<string>(place))),
      );
      stamps.set(path.normalize(), stageStamp(staging, stamp));
    });
  });
  for (const [path, earlier] of followMoves(source.paths, [...stamps.keys()], BY_NAME)) {
    stamps.set(path, stamps.get(earlier) as StampHead);
    stamps.delete(earlier);
  }
  return stamps;
}

/** Gives each note its stamp, which a renamed one finds by its text, and the name that the stamp has. */
export function giveStamps(notes: Note[], stamps: Map<string, StampHead>): void {
  const bare = new Map(notes.flatMap((note) => (note.stamp ? [] : [[note.path, note]])));
  const renames = followMoves([...bare.keys()], [...stamps.keys()], {
    now: (path) => bare.get(path)?.checksum,
    before: (path) => stamps.get(path)?.text,
  });
  for (const [path, note] of bare) note.stamp = stamps.get(renames.get(path) ?? path);
  for (const { stamp, path, draft } of notes)
    if (stamp?.file.normalize() === titleOf(path)) draft.name = stamp.entry.name;
}
