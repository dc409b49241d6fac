import { globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { rectangle } from '#shared/features/maps/fogAreas.ts';
import { AsideAnswer } from '#electron/core/handler.ts';
import { scratchFolder, testCampaign } from '#electron/testing.ts';

const box = (left, top, right, bottom) => [rectangle({ x: left, y: top }, { x: right, y: bottom })];
const plain = (width, height, background) => ({
  create: { width, height, channels: 3, background },
});

/** Green, with a red marker from half to three quarters of its width. */
const marked = (width, height) =>
  sharp(plain(width, height, '#0f0'))
    .composite([{ input: plain(width / 4, height, '#f00'), left: width / 2, top: 0 }])
    .png()
    .toBuffer();

/** Transparent pixels count too, since their colour can be read. */
async function colours(picture) {
  const bytes = typeof picture === 'string' ? Buffer.from(picture, 'base64') : picture;
  const pixels = await sharp(bytes).ensureAlpha().raw().toBuffer();
  const found = { red: false, green: false };
  for (let at = 0; at < pixels.length; at += 4) {
    found.red ||= pixels[at] > pixels[at + 1] + 100;
    found.green ||= pixels[at + 1] > 200;
  }
  return found;
}

async function revealedMap(picture) {
  const campaign = testCampaign();
  const id = campaign.add('map', 'Crypt');
  campaign.call('picture.set', { id, base64: picture.toString('base64') });
  campaign.call('screen.show', { id });
  return { ...campaign, id, hash: campaign.get(id).picture };
}

async function foggedMap(picture) {
  const campaign = await revealedMap(picture ?? (await marked(1200, 300)));
  campaign.call('fog.mark', { mapId: campaign.id, covers: true, area: box(0.5, 0, 0.75, 1) });
  return campaign;
}

test('a map without fog reaches players whole, and its tiles hold up no other command', async () => {
  const { call, id, hash } = await revealedMap(await marked(1200, 300));
  const answer = call('players.tile', { id });
  expect(answer).toBeInstanceOf(AsideAnswer);
  expect(await colours(await answer)).toEqual({ red: true, green: true });
  expect(call('players.entry', { id }).picture).toBe(hash);
});

test('players’ tiles lack what fog covers, until the fog is undone', async () => {
  const { call, id, restart } = await foggedMap();
  restart();
  const tile = { level: 0, column: 1, row: 0 };
  expect(await colours(await call('map.tile', { id, tile }))).toEqual({ red: true, green: true });
  for (const command of ['players.tile', 'players.screenTile'])
    expect(await colours(await call(command, { id, tile }))).toEqual({ red: false, green: true });
  const { version } = call('players.map', { id }).image;
  call('history.undo', {});
  expect(call('players.map', { id }).image.version).not.toBe(version);
  expect((await colours(await call('players.tile', { id, tile }))).red).toBe(true);
});

test.each(['png', 'jpeg'])('no covered pixel of a %s tints a tile at any level', async (format) => {
  // The edges fall on a JPEG's blocks, so that the two files differ only under the fog.
  const [width, height, left, wide] = [8192 + 512, 96, 4352 - 272, 1088];
  const tilesWith = async (colour) => {
    const picture = await sharp(plain(width, height, '#0f0'))
      .composite([{ input: plain(wide, height, colour), left, top: 0 }])
      .toFormat(format, { chromaSubsampling: '4:4:4' })
      .toBuffer();
    const { call, id } = await revealedMap(picture);
    const area = box(left / width, 0, (left + wide) / width, 1);
    call('fog.mark', { mapId: id, covers: true, area });
    const tiles = [0, 1, 2, 3, 4, 5].flatMap((level) =>
      [left, left + wide].map((x) => ({ level, column: (x >> level) >> 9, row: 0 })),
    );
    return Promise.all([undefined, ...tiles].map((tile) => call('players.tile', { id, tile })));
  };
  expect(await tilesWith('#f00')).toEqual(await tilesWith('#00f'));
});

test('the player screen is told the box around what is open, and the players’ print has the fog', async () => {
  const { call, id } = await revealedMap(await marked(1200, 300));
  call('screen.show', { id });
  expect(call('players.screen', {}).exhibit.open).toBeNull();
  call('fog.mark', { mapId: id, covers: false, area: box(0.25, 0.5, 0.375, 1) });
  const { open, image } = call('players.screen', {}).exhibit;
  expect(open).toEqual({ from: { x: 0.25, y: 0.5 }, to: { x: 0.375, y: 1 } });
  expect(image).not.toHaveProperty('picture');
  const { parts } = call('players.document', { document: 'maps', ids: [id] });
  expect(parts).toMatchObject([{ type: 'map', map: { image } }]);
});

test('a tile far down a tall picture shows its own part, and one beside the picture is refused', async () => {
  const picture = await sharp(plain(64, 5000, '#0f0'))
    .composite([{ input: plain(64, 512, '#f00'), left: 0, top: 2560 }])
    .png()
    .toBuffer();
  const { call, id } = await revealedMap(picture);
  const inRow = (row) => call('map.tile', { id, tile: { level: 0, column: 0, row } });
  expect(await colours(await inRow(5))).toEqual({ red: true, green: false });
  expect(await colours(await inRow(9))).toEqual({ red: false, green: true });
  await expect(inRow(10)).rejects.toThrow('no such tile');
});

test('a fogged picture is withheld by its hash, wherever else it is used', async () => {
  const picture = await marked(1200, 300);
  const { call, add, id, hash } = await foggedMap(picture);
  const base64 = picture.toString('base64');
  const note = add('note', 'Letter', { body: `![Crypt](picture:${hash})` });
  const file = call('file.add', { name: 'Crypt.png', base64 });
  call('picture.set', { id: note, base64 });
  call('entry.reveal', { ids: [note, file], visibility: 'players' });
  call('screen.show', { id: note });

  const told = [
    ...[id, note, file].map((entry) => call('players.entry', { id: entry })),
    call('players.search', {}),
    call('players.map', { id }),
    call('players.screen', {}),
  ];
  expect(JSON.stringify(told)).not.toContain(`"${hash}"`);
  expect(() => call('players.screenPicture', { hash })).toThrow('No such picture');
  expect(() => call('players.screenTile', { id })).toThrow('No such map');
  expect(call('players.file', { id: file })).toBeNull();
  expect(() => call('screen.show', { id, pictureOnly: true })).toThrow('Fog covers');
  const printed = JSON.stringify(call('players.document', { document: 'sheets', ids: [note] }));
  expect(printed).not.toContain(`"${hash}"`);

  for (const format of ['html', 'markdown', 'json']) {
    const folder = scratchFolder();
    const out = join(folder, 'out');
    await call('transfer.export', { format, out, players: true });
    const pictures =
      format === 'json'
        ? Object.values(JSON.parse(readFileSync(out, 'utf8')).pictures)
        : globSync(join(out, '**/*.{png,webp}'))
            .filter((path) => statSync(path).isFile())
            .map((path) => readFileSync(path));
    expect(pictures.length).toBeGreaterThan(0);
    for (const each of pictures) expect(await colours(each)).toEqual({ red: false, green: true });
    if (format === 'json') await testCampaign().call('transfer.import', { source: out });
  }
});

test('a pin under fog is on no map of the players’, and does not say where its entry is', async () => {
  const { call, add, id } = await foggedMap();
  const tomb = add('place', 'Tomb');
  call('entry.reveal', { ids: [tomb], visibility: 'players' });
  call('pin.add', { mapId: id, x: 0.6, y: 0.5, targetId: tomb, visibility: 'players' });
  call('pin.add', { mapId: id, x: 0.1, y: 0.5, label: 'Gate', visibility: 'players' });
  expect(call('players.map', { id }).pins.map(({ name }) => name)).toEqual(['Gate']);
  expect(call('players.screen', {}).exhibit.pins.map(({ name }) => name)).toEqual(['Gate']);
  expect(call('players.pinning', { id: tomb })).toEqual([]);
  call('fog.reset', { mapId: id, covers: false });
  expect(call('players.pinning', { id: tomb })).toHaveLength(1);
});

test('sight stops at a closed door, and passes it once it is open', async () => {
  const { call, id } = await revealedMap(await marked(1200, 300));
  const at = (y) => ({ x: 0.49, y });
  call('wall.add', { mapId: id, kind: 'wall', points: [at(0), at(0.4)] });
  call('wall.add', { mapId: id, kind: 'door', points: [at(0.4), at(0.6)] });
  call('wall.add', { mapId: id, kind: 'wall', points: [at(0.6), at(1)] });
  const look = async (reach) => {
    call('fog.revealSeen', { mapId: id, from: [{ x: 0.3, y: 0.5 }], reach });
    return colours(await call('players.tile', { id }));
  };
  expect(await look()).toEqual({ red: false, green: true });
  call('wall.update', { id: call('map.walls', { id })[1].id, kind: 'openDoor' });
  expect((await look(0.1)).red).toBe(false);
  expect((await look()).red).toBe(true);
});

test('fog takes a limited number of changes, until it starts afresh', async () => {
  const { call, store, id: mapId } = await foggedMap(await marked(40, 40));
  store().run(`
    WITH RECURSIVE copies (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < 20000)
    INSERT INTO fog_marks (entry_id, covers, area) SELECT entry_id, covers, area FROM fog_marks, copies`);
  const reveal = () => call('fog.mark', { mapId, covers: false, area: box(0, 0, 1, 1) });
  expect(reveal).toThrow('Fog can be changed 20,000 times.');
  call('fog.reset', { mapId, covers: true });
  reveal();
  expect(call('fog.get', { id: mapId })).toHaveLength(2);
});
