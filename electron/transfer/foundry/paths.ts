import { baseOf } from '../source/names.ts';
import type { Source } from '../source/source.ts';

export const MANIFEST = /(?:^|\/)(?:module|world|system)\.json$/;

/** Other programs name their files `.db` too, such as Windows its thumbnails. */
const isNeDb = (source: Source, path: string): Promise<boolean> | false =>
  /\.db$/i.test(path) &&
  // Foundry leaves the old file beside the folder to which it has converted it.
  !source.has(`${path.slice(0, -'.db'.length)}/CURRENT`) &&
  source.opensObject(path);

export const isLevelDb = (path: string): boolean => baseOf(path) === 'CURRENT';

/** The databases of a module or world: a LevelDB folder by its file `CURRENT`, and older NeDB files. */
export async function packPaths(source: Source): Promise<string[]> {
  const packs = [];
  for (const path of source.paths)
    if (isLevelDb(path) || (await isNeDb(source, path))) packs.push(path);
  return packs;
}
