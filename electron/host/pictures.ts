// Pictures and attached files by address, for both hosts. Every byte is asked of the window's own
// channel, so an address gives a window nothing that its commands would not.
import type { Output } from '#shared/contract/index.ts';
import { readPictureAddress } from '#shared/model/pictureAddress.ts';
import type { Channel } from './channels.ts';
import { CONTENT_HEADERS } from './headers.ts';
import { thumbnailOf } from './thumbnails.ts';

export interface Served {
  status: number;
  headers: Record<string, string>;
  body: AsyncIterable<Uint8Array> | Buffer[];
}

/** What a hash stands for never changes. */
const KEEP = 'private, max-age=31536000, immutable';

/**
 * Sound and video ask for all that follows, and take it as they play. Given less, they ask again, and
 * meanwhile hold none of the six connections that a browser has for the whole page.
 */
const OPEN_RANGE_BYTES = 2 ** 20;

const served = (status: number, headers = {}, body: Served['body'] = []): Served => ({
  status,
  headers: { ...CONTENT_HEADERS, 'Cache-Control': 'no-store', ...headers },
  body,
});

async function ask(
  channel: Channel,
  hash: string,
  part: { start: number; length: number },
): Promise<Output<'picture.get'> | undefined> {
  const reply = await channel.call({ command: channel.pictures.command, input: { hash, part } });
  return reply.ok ? (reply.value as Output<'picture.get'>) : undefined;
}

/** Each piece is asked for only when the one before it has been taken. */
async function* piecesOf(
  channel: Channel,
  hash: string,
  from: number,
  length: number,
): AsyncGenerator<Uint8Array> {
  for (let done = 0; done < length;) {
    const piece = await ask(channel, hash, { start: from + done, length: length - done });
    const bytes = piece?.bytes;
    if (!bytes?.length) throw new Error('The rest of the content can no longer be had.');
    done += bytes.length;
    yield bytes;
  }
}

async function serve(
  channel: Channel,
  { hash, isThumbnail }: { hash: string; isThumbnail: boolean },
  range: string,
): Promise<Served> {
  const found = await ask(channel, hash, { start: 0, length: 0 });
  if (!found) return served(404);
  const { mediaType, size } = found;
  const isKept = channel.pictures.areKept && mediaType.startsWith('image/');
  const headers = { 'Content-Type': mediaType, ...(isKept && { 'Cache-Control': KEEP }) };

  const thumbnail =
    isThumbnail && (await thumbnailOf({ hash, ...found }, piecesOf(channel, hash, 0, size)));
  if (thumbnail) {
    const itsOwn = { 'Content-Type': 'image/webp', 'Content-Length': String(thumbnail.length) };
    return served(200, { ...headers, ...itsOwn }, [thumbnail]);
  }

  // Media elements and the PDF viewer ask in no other form, and HTTP lets a server ignore the rest.
  const [part, from = 0, to] = /^bytes=(\d+)-(\d+)?$/.exec(range) ?? [];
  const start = Number(from);
  const last = part ? Number(to ?? start + OPEN_RANGE_BYTES - 1) : Infinity;
  const end = Math.min(last, size - 1);
  if (part && start > end) return served(416, { 'Content-Range': `bytes */${size}` });
  const length = end - start + 1;
  return served(
    part ? 206 : 200,
    {
      ...headers,
      'Accept-Ranges': 'bytes',
      'Content-Length': String(length),
      ...(part && { 'Content-Range': `bytes ${start}-${end}/${size}` }),
    },
    piecesOf(channel, hash, start, length),
  );
}

/** Undefined unless the path, which starts at the page's folder, is a picture's address. */
export function servePicture(
  channel: Channel,
  path: string,
  rangeHeader?: string | null,
): Promise<Served> | undefined {
  const address = readPictureAddress(path);
  return address && serve(channel, address, rangeHeader ?? '');
}
