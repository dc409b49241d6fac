import { hash } from 'node:crypto';
import { IMPORT_LIMITS } from '#shared/features/transfer/commands.ts';
import type { ImportTask } from '../reading.ts';
import { skeletonOf, type Section } from '../source/skeleton.ts';
import { parseJson } from '../source/source.ts';

/**
 * Parses what may be an export. Its rows and earlier texts are left in staging as JSON, and its
 * pictures as bytes, and their places there stand for them.
 */
export async function archiveSkeleton(
  { source, staging, progress }: ImportTask,
  path: string,
): Promise<unknown> {
  const standIn = (json: string): number => staging.putAsIs(json);
  function picture(json: string): unknown {
    const base64 = parseJson(`A picture in ${path}`, json);
    if (typeof base64 !== 'string') return null;
    const bytes = Buffer.from(base64, 'base64');
    return { place: staging.putAsIs(bytes), digest: hash('sha256', bytes) };
  }
  const sections = new Map<string, Section>([
    ['tables', { depth: 3, standIn }],
    ['versions', { depth: 2, standIn }],
    ['pictures', { depth: 2, standIn: picture }],
  ]);
  const pieces = source.pieces(path, IMPORT_LIMITS.bytes, progress);
  const skeleton = await skeletonOf(pieces, (key) => sections.get(key));
  return parseJson(path, skeleton);
}
