import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { appCommands } from '#shared/contract/app.ts';
import { commandTable } from '#electron/core/commands.ts';
import { CANCEL, OPEN_PLAYER_SCREEN } from '#shared/contract/messages.ts';
import { Campaign } from '#electron/core/campaign.ts';
import { scratchFolder } from '#electron/testing.ts';
import { Core } from '#electron/host/core.ts';
import { builtAssets, serve } from './server.ts';
import { FEATURES } from '#electron/host/features.ts';
import { backupCommands } from '#shared/features/backups/commands.ts';

const { commands } = commandTable(FEATURES);

async function host() {
  const folder = scratchFolder();
  vi.stubEnv('ARBITER_HOME', folder);
  writeFileSync(join(folder, 'index.html'), 'the app');
  const core = new Core(join(import.meta.dirname, '../host/worker.ts'));
  const { url, close } = await serve(core, { assetsUnder: (token) => builtAssets(folder, token) });
  onTestFinished(async () => {
    close();
    await core.stop();
  });
  return { core, folder, url, bare: new URL('/', url).href };
}

async function fetchPage(url, headers = {}) {
  const [response] = await once(get(url, { headers }), 'response');
  return response.resume();
}

const connect = (url, headers = {}) => new WebSocket(url.replace('http', 'ws'), { headers });

test('pages and sockets need the token, our Host and our Origin', async () => {
  const { url, bare } = await host();
  const page = await fetchPage(url);
  expect(page.statusCode).toBe(200);
  expect(page.headers['content-security-policy']).toContain("default-src 'self'");

  for (const [address, headers] of [
    [bare, {}],
    [`${bare}${'x'.repeat(32)}/`, {}],
    [url, { host: 'other.example' }],
    [url, { origin: 'http://other.example' }],
    [url, { origin: 'null' }],
  ]) {
    expect((await fetchPage(address, headers)).statusCode).toBe(403);
    await expect(once(connect(address, headers), 'open')).rejects.toThrow('403');
  }
});

test('a request that outlives the core does not start it again', async () => {
  const { core } = await host();
  await core.stop();
  expect((await core.call({ command: 'app.state', input: {} })).ok).toBe(false);
});

test('no file outside the folder of pages is served', async () => {
  const { url, folder } = await host();
  const beside = `${folder}-private`;
  writeFileSync(beside, 'private');
  onTestFinished(() => rmSync(beside));
  for (const up of ['../', '..%2F', '%2e%2e/', '..%5C']) {
    const path = `${new URL(url).pathname}${up}${basename(beside)}`;
    const [response] = await once(get(url, { path }), 'response');
    expect(response.resume().statusCode).toBe(404);
  }
});

test('a socket that sends nonsense is closed, and the next one is served', async () => {
  const { url } = await host();
  const [rude, polite] = [connect(url), connect(url)];
  await Promise.all([once(rude, 'open'), once(polite, 'open')]);
  rude.send('null');
  expect((await once(rude, 'close'))[0]).toBe(1008);
  polite.send(JSON.stringify({ id: 4, command: 'campaign.get', input: {} }));
  expect(JSON.parse((await once(polite, 'message'))[0])).toEqual({
    id: 4,
    reply: { ok: false, error: { code: 'refused', message: 'No campaign is open.' } },
  });
});

async function client(url) {
  const socket = connect(url);
  const heard = [];
  socket.on('message', (data: Buffer) => heard.push(JSON.parse(data.toString())));
  await once(socket, 'open');
  let lastId = 0;
  const ask = async (command, input = {}) => {
    const id = (lastId += 1);
    socket.send(JSON.stringify({ id, command, input }));
    while (!heard.some((message) => message.id === id)) await once(socket, 'message');
    return heard.find((message) => message.id === id).reply;
  };
  return { ask, heard };
}

test("the players' token reaches the player screen and no other command, and hears no names", async () => {
  const { core, folder, url } = await host();
  const gameMaster = await client(url);
  const { value: address } = await gameMaster.ask(OPEN_PLAYER_SCREEN);
  expect(address).not.toContain(new URL(url).pathname);
  const players = await client(address);
  expect((await players.ask('players.screen')).ok).toBe(false);

  const file = join(folder, 'CANARY.arbiter');
  Campaign.create(file, FEATURES, 'CANARY');
  await core.open(file);
  core.emit('event', { type: 'progress', progress: { label: 'CANARY', done: 1, total: 2 } });
  await gameMaster.ask('entry.create', { entries: [{ kind: 'npc', name: 'CANARY' }] });
  expect((await players.ask('players.screen')).ok).toBe(true);

  const hash = (await gameMaster.ask('attachment.add', { base64: btoa('<svg>CANARY</svg>') }))
    .value;
  const statusAt = async (page) => (await fetchPage(new URL(`pictures/${hash}`, page))).statusCode;
  expect([await statusAt(url), await statusAt(address)]).toEqual([200, 404]);

  const reached = vi.spyOn(core, 'call');
  for (const name of [
    ...Object.keys({ ...commands, ...appCommands, ...backupCommands }),
    CANCEL,
    OPEN_PLAYER_SCREEN,
  ])
    expect((await players.ask(name)).ok).toBe(name === 'players.screen');
  expect(reached.mock.calls.map(([{ command }]) => command)).toEqual([
    'players.screen',
    'players.screenPicture',
    'players.screenTile',
  ]);
  expect(players.heard.flatMap(({ event }) => event ?? [])).toEqual([
    { type: 'changed' },
    { type: 'changed' },
    { type: 'changed' },
  ]);
  expect(JSON.stringify(players.heard)).not.toContain('CANARY');
});

test('the core reports progress, reads meanwhile, cancels a job whole, and opens its campaign again after a restart', async () => {
  const { core, folder } = await host();
  const file = join(folder, 'a.arbiter');
  Campaign.create(file, FEATURES, 'A');
  await core.open(file);
  const ask = (command, input = {}) => core.call({ command, input });
  const entries = Array.from({ length: 100_000 }, () => ({ kind: 'npc', name: 'Guard' }));
  const job = ask('entry.create', { entries });
  const [early, renamed] = [ask('campaign.get'), ask('campaign.update', { set: { name: 'B' } })];
  expect((await early).value).toMatchObject({ name: 'A' });
  const late = ask('campaign.update', { set: { name: 'C' }, base: { name: 'B' } });
  expect((await ask('table.page', { query: { list: 'roster' } })).value.total).toBe(0);
  await ask(CANCEL);
  expect(await Promise.all([job, renamed, late])).toMatchObject([
    { error: { code: 'cancelled' } },
    { ok: true },
    { ok: true },
  ]);
  await core.restart();
  expect((await ask('history.list')).value.total).toBe(2);
});
