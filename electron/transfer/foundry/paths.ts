import { baseOf } from '../source/names.ts';
import type { Source } from '../source/source.ts';

export const MANIFEST = /(?:^|\/)(?:module|world|system)\.json$/;

/** Other programs name their files `.db` too, such as Windows its thumbnails. */
function isNeDb(source: Source, path: string): boolean {
  if (!/\.db$/i.test(path)) return false;
  return /^\uFEFF?\s*\{/.test(source.bytes(path).toString('utf8', 0, 100));
}

export const isLevelDb = (path: string): boolean => baseOf(path) === 'CURRENT';

/** The databases of a module or world: a LevelDB folder by its file `CURRENT`, and older NeDB files. */
export const packPaths = (source: Source): string[] =>
  source.paths.filter(
    (path) =>
      isLevelDb(path) ||
      // Foundry leaves the old file beside the folder to which it has converted it.
      (!source.has(`${path.slice(0, -'.db'.length)}/CURRENT`) && isNeDb(source, path)),
  );
