import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Readable } from 'node:stream';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { toFailure } from '#electron/core/file/failures.ts';
import { PIECE_BYTES } from '#electron/core/file/pictures.ts';
import { blankPng } from '#electron/features/maps/testing.ts';
import { scratchFolder, testCampaign } from '#electron/testing.ts';
import { gameMasterChannel, playerChannel } from './channels.ts';
import { servePicture } from './pictures.ts';

function serving() {
  const home = scratchFolder();
  vi.stubEnv('ARBITER_HOME', home);
  const campaign = testCampaign();
  const core = {
    async call({ command, input }) {
      try {
        return { ok: true, value: await campaign.dispatch(command, input) };
      } catch (error) {
        return { ok: false, error: toFailure(error) };
      }
    },
  };
  const through = (channel) => async (path: string, range?: string) => {
    const { body, ...rest } = await servePicture(channel, path, range);
    return { ...rest, bytes: await buffer(Readable.from(body)) };
  };
  const attach = (name: string, bytes: Buffer) => {
    const id = campaign.call('file.add', { name, base64: bytes.toString('base64') });
    return { id, hash: campaign.call('file.get', { id }).hash };
  };
  return {
    ...campaign,
    attach,
    kept: () => readdirSync(join(home, '.thumbnails')),
    load: through(gameMasterChannel(core, () => null)),
    loadAsPlayers: through(playerChannel(core)),
  };
}

test('a long file comes whole or from any byte, and never as a page', async () => {
  const { attach, load } = serving();
  const film = Buffer.concat([Buffer.from('<html>'), randomBytes(PIECE_BYTES)]);
  const path = `pictures/${attach('film.html', film).hash}`;
  const whole = await load(path);
  expect([whole.status, whole.bytes.equals(film)]).toEqual([200, true]);
  expect(whole.headers).toMatchObject({
    'Content-Type': 'application/octet-stream',
    'Content-Security-Policy': expect.stringContaining('sandbox'),
  });

  const [near, last] = [PIECE_BYTES - 2, film.length - 1];
  for (const [range, start, end] of [
    ['bytes=1-3', 1, 3],
    [`bytes=${near}-`, near, last],
    [`bytes=${last}-${last + 9}`, last, last],
  ])
    expect(await load(path, range)).toMatchObject({
      status: 206,
      headers: { 'Content-Range': `bytes ${start}-${end}/${film.length}` },
      bytes: film.subarray(start, end + 1),
    });
  expect((await load(path, 'bytes=0-')).bytes).toHaveLength(2 ** 20);
  expect((await load(path, `bytes=${film.length}-`)).status).toBe(416);
  expect((await load(`pictures/${attach('empty', Buffer.alloc(0)).hash}`)).status).toBe(200);
  expect((await load(`pictures/${'0'.repeat(64)}`)).status).toBe(404);
});

test('a thumbnail is upright and kept, and a picture that cannot be shrunk stands for itself', async () => {
  const { attach, kept, load } = serving();
  const photo = await sharp(blankPng(1000, 500)).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const path = `thumbnails/${attach('photo.jpg', photo).hash}`;
  const { bytes, headers } = await load(path);
  expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', width: 200, height: 400 });
  expect(headers['Cache-Control']).toContain('immutable');
  await vi.waitFor(() => expect(kept()).toEqual([expect.stringMatching(/\.webp$/)]));
  expect((await load(path)).bytes).toEqual(bytes);

  for (const content of [Buffer.from('<svg/>'), blankPng(900, 900).subarray(0, 33)])
    expect((await load(`thumbnails/${attach('other', content).hash}`)).bytes).toEqual(content);
});

test('players load a picture only while it is on their screen and clear of fog, cached or not', async () => {
  const { add, attach, call, load, loadAsPlayers } = serving();
  const marked = Buffer.concat([blankPng(600, 600), Buffer.from('CANARY')]);
  const { id, hash } = attach('crypt.png', marked);
  const paths = [`pictures/${hash}`, `thumbnails/${hash}`];
  await Promise.all(paths.map((path) => load(path)));
  const answers = () => Promise.all(paths.map((path) => loadAsPlayers(path)));
  const unknown = await loadAsPlayers(`pictures/${'0'.repeat(64)}`);
  expect(unknown).toMatchObject({ status: 404, bytes: Buffer.alloc(0) });

  call('entry.reveal', { ids: [id], visibility: 'players' });
  expect(await answers()).toEqual([unknown, unknown]);
  call('screen.show', { id });
  const shown = { status: 200, headers: { 'Cache-Control': 'no-store' } };
  expect(await answers()).toMatchObject([{ ...shown, bytes: marked }, shown]);

  const mapId = add('map', 'Crypt');
  call('picture.set', { id: mapId, base64: marked.toString('base64') });
  call('fog.reset', { mapId, covers: true });
  expect(await answers()).toEqual([unknown, unknown]);
  expect(await loadAsPlayers(paths[0], 'bytes=0-')).toEqual(unknown);
});
