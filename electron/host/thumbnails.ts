// Thumbnails are made when first wanted, and kept by hash in this computer's cache folder. In the
// campaign they would make a write of every look at the gallery.
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { noop, once } from 'es-toolkit';
import { THUMBNAIL_SIDE } from '#shared/model/pictureAddress.ts';

interface Picture {
  hash: string;
  mediaType: string;
  size: number;
}

/** An SVG is small as it is, and sharp reads no BMP. */
const SHRUNK = /^image\/(?:png|jpeg|webp|gif|avif)$/;
const KEEP_MS = 90 * 24 * 60 * 60_000;

/** Only those being shrunk are in memory, however many a window asks for at once. */
let freeTurns = 2;
const waiting: (() => void)[] = [];

/** The latest goes first, since the earlier ones may have been scrolled out of view. */
async function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  if (freeTurns > 0) freeTurns -= 1;
  else await new Promise<void>((begin) => waiting.push(begin));
  return work().finally(() => {
    if (waiting.length > 0) waiting.pop()?.();
    else freeTurns += 1;
  });
}

const cacheFolder = (): string =>
  join(process.env.ARBITER_HOME ?? envPaths('Arbiter', { suffix: '' }).cache, '.thumbnails');

const dropOld = once(async () => {
  for (const name of await readdir(cacheFolder())) {
    const file = join(cacheFolder(), name);
    if (Date.now() - (await stat(file)).mtimeMs > KEEP_MS) await rm(file);
  }
});

async function keep(file: string, thumbnail: Buffer): Promise<void> {
  const draft = `${file}.${crypto.randomUUID()}`;
  await mkdir(cacheFolder(), { recursive: true, mode: 0o700 });
  await writeFile(draft, thumbnail, { flush: true });
  await rename(draft, file);
  await dropOld();
}

async function shrink(size: number, pieces: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  const bytes = Buffer.alloc(size);
  let filled = 0;
  for await (const piece of pieces) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return sharp(bytes, { autoOrient: true, failOn: 'none' })
    .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ effort: 0 })
    .toBuffer();
}

/** As WebP. Undefined where the picture has to stand for itself. `pieces` is read only if need be. */
export async function thumbnailOf(
  { hash, mediaType, size }: Picture,
  pieces: AsyncIterable<Uint8Array>,
): Promise<Buffer | undefined> {
  if (!SHRUNK.test(mediaType)) return undefined;
  const file = join(cacheFolder(), `${hash}-${THUMBNAIL_SIDE}.webp`);
  const kept = await readFile(file).catch(noop);
  if (kept) return kept;
  const made = await inTurn(() => shrink(size, pieces)).catch(() => undefined);
  // A cache that cannot be written costs only time.
  if (made) void keep(file, made).catch(noop);
  return made;
}
