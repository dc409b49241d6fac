// The wiring of main and the preloads against a fake `electron`. Importing the real one would download it.
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { OPEN_PLAYER_SCREEN } from '#shared/contract/messages.ts';
import { scratchFolder } from '#electron/testing.ts';
import { remember } from '#electron/host/preferences.ts';
import { fakeElectron, spy } from './testing.ts';

const preventable = (more = {}) => ({ preventDefault: vi.fn<() => void>(), ...more });
const lastArgument = (mock) => mock.mock.calls[0].at(-1);

let electron, fake, window, core, home;

beforeEach(async () => {
  vi.resetModules();
  home = scratchFolder();
  vi.stubEnv('ARBITER_HOME', home).stubEnv('XDG_SESSION_TYPE', 'x11');
  core = Object.assign(new EventEmitter(), {
    call: spy(Promise.resolve({ ok: true, value: 7 })),
    open: spy(Promise.resolve()),
    stop: spy(Promise.resolve()),
  });
  fake = fakeElectron();
  ({ electron } = fake);
  vi.doMock('electron', () => electron);
  vi.doMock('../host/core.ts', () => ({
    Core: function () {
      return core;
    },
  }));
  process.argv = ['arbiter'];
  await import('#electron/main.ts');
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** Runs a preload as its window would, and gives what the page gets from it. */
async function bridgeOf({ ipcRenderer }, load) {
  const exposeInMainWorld = spy();
  vi.resetModules();
  vi.doMock('electron', () => ({ ipcRenderer, contextBridge: { exposeInMainWorld } }));
  await load();
  return lastArgument(exposeInMainWorld);
}

async function launch() {
  fake.becomeReady();
  window = await vi.waitUntil(() => fake.windows[0]);
  return bridgeOf(window, () => import('#electron/preload.ts'));
}

const openPlayerScreen = (bridge) => bridge.call({ command: OPEN_PLAYER_SCREEN, input: {} });

test('the scheme is registered before ready and handled after, under the security policy', async () => {
  expect(electron.protocol.registerSchemesAsPrivileged).toHaveBeenCalled();
  expect(electron.protocol.handle).not.toHaveBeenCalled();
  await launch();
  const serve = lastArgument(electron.protocol.handle);
  expect(
    (await serve(new Request('app://arbiter/'))).headers.get('content-security-policy'),
  ).toContain("default-src 'self'");
  expect((await serve(new Request('app://arbiter/..%2Fsecret'))).status).toBe(404);
});

test('each window gets pictures through its own channel, and none at the other’s address', async () => {
  await launch();
  const value = { mediaType: 'image/png', size: 3, bytes: Buffer.from('png') };
  core.call.mockResolvedValue({ ok: true, value });
  const load = (host, from) => {
    const request = new Request(`app://${host}/pictures/${'a'.repeat(64)}`);
    const initiatorOrigin = `app://${from}`;
    return lastArgument(electron.protocol.handle)(Object.assign(request, { initiatorOrigin }));
  };
  expect((await load('arbiter', 'players')).status).toBe(404);
  expect(core.call).not.toHaveBeenCalled();
  for (const [host, command] of [
    ['players', 'players.screenPicture'],
    ['arbiter', 'picture.get'],
  ]) {
    expect(await (await load(host, host)).text()).toBe('png');
    expect(core.call.mock.lastCall[0].command).toBe(command);
  }
});

test('the window is isolated, and cannot navigate, open windows, get permissions or reach the network', async () => {
  await launch();
  expect(window.options.webPreferences).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
    spellcheck: false,
  });
  const navigation = preventable({ url: 'file:///elsewhere' });
  window.webContents.emit('will-navigate', navigation);
  expect(navigation.preventDefault).toHaveBeenCalled();
  expect(
    lastArgument(window.webContents.setWindowOpenHandler)({ url: 'https://a.example/' }),
  ).toEqual({ action: 'deny' });
  expect(electron.shell.openExternal.mock.calls).toEqual([['https://a.example/']]);

  const { setPermissionRequestHandler, webRequest } = electron.session.defaultSession;
  const answer = spy();
  for (const permission of ['media', 'fullscreen'])
    lastArgument(setPermissionRequestHandler)(window.webContents, permission, answer);
  for (const url of ['https://a.example/', 'app://arbiter/'])
    lastArgument(webRequest.onBeforeRequest)({ url }, answer);
  expect(answer.mock.calls.flat()).toEqual([false, true, { cancel: true }, { cancel: false }]);
});

test('calls and events cross the bridge, but only for our own page', async () => {
  const bridge = await launch();
  const request = { command: 'campaign.get', input: {} };
  expect(await bridge.call(request)).toEqual({ ok: true, value: 7 });
  for (const senderFrame of [null, { url: 'https://a.example/' }]) {
    expect(() => window.handlers.get('arbiter:call')({ senderFrame }, request)).toThrow(
      'Only the app',
    );
  }
  const listener = spy();
  bridge.onEvent(listener);
  core.emit('event', { type: 'changed' });
  expect(listener.mock.calls).toEqual([[{ type: 'changed' }]]);
});

test("the menu's undo reaches the campaign's", async () => {
  const listener = spy();
  (await launch()).onMenu(listener);
  const items = lastArgument(electron.Menu.setApplicationMenu).items.flatMap(
    ({ submenu = [] }) => submenu,
  );
  items.find(({ label }) => label === 'Undo').click();
  expect(listener).toHaveBeenCalledWith('undo');
  expect(items).toContainEqual({ role: 'paste' });
});

test('the window closes only once typing is saved', async () => {
  const bridge = await launch();
  bridge.onFlush(async () => false);
  window.emit('close', preventable());
  await vi.waitUntil(() => electron.dialog.showMessageBox.mock.calls.length);
  expect(window.destroy).not.toHaveBeenCalled();
  bridge.onFlush(async () => true);
  window.emit('close', preventable());
  await vi.waitUntil(() => window.destroy.mock.calls.length);
});

test('quitting waits for the core to close the campaign', async () => {
  await launch();
  const { promise: stopped, resolve: finish } = Promise.withResolvers();
  core.stop.mockReturnValue(stopped);
  const quitting = preventable();
  electron.app.emit('will-quit', quitting);
  await vi.waitUntil(() => core.stop.mock.calls.length);
  expect(quitting.preventDefault).toHaveBeenCalled();
  expect(electron.app.exit).not.toHaveBeenCalled();
  finish();
  await vi.waitUntil(() => electron.app.exit.mock.calls.length);
});

test.each([
  ['win32', [['back']]],
  ['linux', []],
])(
  'on %s the mouse’s Back button is passed on unless Chromium acts on it',
  async (platform, passed) => {
    vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
    const listener = spy();
    (await launch()).onMenu(listener);
    window.emit('app-command', {}, 'browser-backward');
    window.emit('app-command', {}, 'media-play-pause');
    expect(listener.mock.calls).toEqual(passed);
  },
);

test('an AppImage that was started without its sandbox says so, and opens no window', async () => {
  vi.resetModules();
  vi.stubEnv('APPIMAGE', '/Arbiter.AppImage');
  process.argv = ['arbiter', '--no-sandbox'];
  const second = fakeElectron();
  vi.doMock('electron', () => second.electron);
  await import('#electron/main.ts');
  second.becomeReady();
  await vi.waitFor(() => expect(second.electron.app.exit).toHaveBeenCalledWith(1));
  expect(lastArgument(second.electron.dialog.showErrorBox)).toContain('deb package');
  expect(second.windows).toEqual([]);
});

test('the window is remembered, and has a menu in text', async () => {
  await launch();
  expect(window.options).toMatchObject({ name: 'main', windowStatePersistence: true });

  const { results } = electron.Menu.buildFromTemplate.mockClear().mock;
  for (const isEditable of [false, true]) {
    const editFlags = { canCut: false, canCopy: false, canPaste: true };
    window.webContents.emit('context-menu', {}, { isEditable, editFlags });
  }
  expect(results).toHaveLength(1);
  expect(results[0].value.items).toContainEqual({ role: 'paste', enabled: true });
  expect(results[0].value.popup).toHaveBeenCalled();
});

test.each([
  [true, 'appMenu', ['CmdOrCtrl+[', 'CmdOrCtrl+]']],
  [false, undefined, ['Alt+Left', 'Alt+Right']],
])('the menu follows the system, on a Mac: %s', async (mac, firstRole, keys) => {
  const menus = (await import('./menu.ts')).menuTemplate(mac, spy());
  expect(menus[0].role).toBe(firstRole);
  const accelerators = menus.flatMap(({ submenu = [] }) => submenu).map((i) => i.accelerator);
  expect(accelerators).toEqual(expect.arrayContaining([...keys, 'CmdOrCtrl+Plus', 'F1']));
  expect(accelerators).not.toContain('?');
});

test('a file from a second instance or from the system opens in the one window', async () => {
  await launch();
  electron.app.emit('second-instance', {}, [], '/', { file: '/a.arbiter' });
  electron.app.emit('open-file', preventable(), '/b.arbiter');
  await vi.waitFor(() => expect(core.open.mock.calls.flat()).toEqual(['/a.arbiter', '/b.arbiter']));
});

test('the player screen has a bridge of its own, which reaches the projection alone', async () => {
  await openPlayerScreen(await launch());
  const [, tv] = fake.windows;
  expect(tv.webContents.getURL()).toBe('app://players/players.html');
  expect(tv.options.webPreferences).toEqual({
    ...window.options.webPreferences,
    preload: expect.stringContaining('player-preload'),
  });
  const bridge = await bridgeOf(tv, () => import('./playerPreload.ts'));
  expect(Object.keys(bridge)).toEqual(['call', 'onEvent']);

  const request = { command: 'campaign.get', input: {} };
  expect((await bridge.call(request)).ok).toBe(false);
  await expect(tv.ipcRenderer.invoke('arbiter:call', request)).rejects.toThrow('No handler');
  expect(core.call).not.toHaveBeenCalled();
  expect(await bridge.call({ command: 'players.screen', input: {} })).toEqual({
    ok: true,
    value: 7,
  });

  const [listener, overheard] = [spy(), spy()];
  bridge.onEvent(listener);
  tv.ipcRenderer.on('arbiter:event', overheard);
  core.emit('event', { type: 'opened', file: '/secret.arbiter' });
  core.emit('event', { type: 'progress', progress: { label: 'Secret', done: 1, total: 2 } });
  expect(listener.mock.calls).toEqual([[{ type: 'changed' }]]);
  expect(overheard).not.toHaveBeenCalled();

  const navigation = preventable({ url: 'app://arbiter/' });
  tv.webContents.emit('will-navigate', navigation);
  expect(navigation.preventDefault).toHaveBeenCalled();
});

test('there is one player screen, on a free display, and it closes with the main window', async () => {
  const bridge = await launch();
  await openPlayerScreen(bridge);
  await openPlayerScreen(bridge);
  expect(fake.windows).toHaveLength(2);
  expect(fake.windows[1].options.fullscreen).toBeUndefined();
  fake.windows[1].destroy();
  expect(core.listenerCount('event')).toBe(1);

  fake.displays.push({ id: 2, bounds: { x: 1920, y: 0, width: 3840, height: 2160 } });
  await openPlayerScreen(bridge);
  const tv = fake.windows[2];
  expect(tv.options).toMatchObject({ x: 1920, fullscreen: true });
  tv.webContents.emit('before-input-event', {}, { type: 'keyDown', key: 'Escape' });
  expect(tv.setFullScreen).toHaveBeenCalledWith(false);
  window.destroy();
  expect(tv.destroy).toHaveBeenCalled();
});

test('a PDF goes where the user says, on the paper that the page names, or the failure is told', async () => {
  const bridge = await launch();
  const filePath = join(scratchFolder(), 'a.pdf');
  const { showSaveDialog, showErrorBox } = electron.dialog;
  showSaveDialog.mockResolvedValue({ canceled: true, filePath: '' });
  await bridge.savePdf('Session 2: The load');
  expect(lastArgument(showSaveDialog).defaultPath).toBe(join(home, 'Session 2- The load.pdf'));
  expect(window.webContents.printToPDF).not.toHaveBeenCalled();

  showSaveDialog.mockResolvedValue({ canceled: false, filePath });
  await bridge.savePdf('A');
  expect(lastArgument(window.webContents.printToPDF).preferCSSPageSize).toBe(true);
  expect(readFileSync(filePath, 'utf8')).toBe('%PDF');

  showSaveDialog.mockResolvedValue({ canceled: false, filePath: join(filePath, 'b.pdf') });
  await bridge.savePdf('B');
  expect(lastArgument(showErrorBox)).toContain('b.pdf');
});

test('a dialog starts in the folder that was typed, or else in that of the latest campaign', async () => {
  const bridge = await launch();
  const [campaigns, typed] = [scratchFolder(), scratchFolder()];
  await bridge.choosePath('campaign');
  remember({ file: join(campaigns, 'a.arbiter'), name: 'A' });
  await bridge.choosePath('campaign');
  await bridge.choosePath('folder', join(typed, 'not made yet'));
  const starts = electron.dialog.showOpenDialog.mock.calls.map(
    ([, options]) => options.defaultPath,
  );
  expect(starts).toEqual([home, campaigns, typed]);
});

test.each([
  ['', undefined],
  ['x11', true],
])(
  'under Wayland, with --ozone-platform "%s", the player screen is full: %s',
  async (ozone, full) => {
    vi.stubEnv('XDG_SESSION_TYPE', 'wayland');
    electron.app.commandLine.getSwitchValue.mockReturnValue(ozone);
    fake.displays.push({ id: 2, bounds: { x: 1920, y: 0, width: 3840, height: 2160 } });
    await openPlayerScreen(await launch());
    expect(fake.windows[1].options.fullscreen).toBe(full);
  },
);

test('the display stays awake for as long as the player screen is open', async () => {
  const { start, stop } = electron.powerSaveBlocker;
  const bridge = await launch();
  expect(start).not.toHaveBeenCalled();
  await openPlayerScreen(bridge);
  await openPlayerScreen(bridge);
  expect([start.mock.calls, stop.mock.calls]).toEqual([[['prevent-display-sleep']], []]);
  fake.windows[1].destroy();
  expect(stop.mock.calls).toEqual([[start.mock.results[0].value]]);
});
