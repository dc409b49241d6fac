// A vault of notes that each show a photograph-sized picture: 5,000 of them take 4 GB.
// `node e2e/bench/pictureVault.ts FOLDER COUNT` writes one for profiling.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import sharp from 'sharp';

const [WIDTH, HEIGHT] = [2000, 1500];
const PICTURE_BYTES = 860_000;
/** Compressing is slow, so the pictures share their pixels, and differ in the bytes after them. */
const MOTIFS = 12;

function motif(index: number): Promise<Buffer> {
  const hue = (360 * index) / MOTIFS;
  const hills = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 4 3">
    <rect width="4" height="3" fill="hsl(${hue},50%,70%)"/>
    <circle cx="${0.5 + index / 4}" cy="0.8" r="0.4" fill="#fff4cc"/>
    <path d="M0 3V2Q1 ${index / MOTIFS} 2 2T4 1.8V3Z" fill="hsl(${hue},40%,30%)"/></svg>`;
  const noise = { type: 'gaussian', mean: 128, sigma: 10 } as const;
  return sharp({ create: { width: WIDTH, height: HEIGHT, channels: 3, background: 'grey', noise } })
    .composite([{ input: Buffer.from(hills), blend: 'hard-light' }])
    .jpeg({ quality: 85 })
    .toBuffer();
}

/** Every other note has its picture as its face, and the rest show theirs in their text. */
export async function writePictureVault(folder: string, count: number): Promise<void> {
  const motifs = await Promise.all(range(MOTIFS).map(motif));
  for (const part of ['Art', 'Views']) mkdirSync(join(folder, part), { recursive: true });
  for (const index of range(count)) {
    const pixels = motifs[index % MOTIFS];
    const rest = Buffer.alloc(Math.max(16, PICTURE_BYTES - pixels.length), `${index};`);
    const name = `view-${index}.jpg`;
    writeFileSync(join(folder, 'Art', name), Buffer.concat([pixels, rest]));
    const text =
      index % 2 ? `Seen from afar.\n\n![[${name}]]` : `---\nimage: ${name}\n---\nNearby.`;
    writeFileSync(join(folder, 'Views', `View ${index}.md`), `${text}\n`);
  }
}

if (import.meta.main) await writePictureVault(process.argv[2], Number(process.argv[3]));
