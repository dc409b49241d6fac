// The wiring of main and preload against a fake `electron`. Importing the real one would download it.
import { EventEmitter } from 'node:events';
import { beforeEach, expect, test, vi } from 'vitest';

const emitter = (members) => Object.assign(new EventEmitter(), members);
const preventable = (more = {}) => ({ preventDefault: vi.fn<() => void>(), ...more });
const spy = (result?) => vi.fn<(...args: unknown[]) => unknown>(() => result);
const lastArgument = (mock) => mock.mock.calls[0].at(-1);

let electron, window, core, becomeReady, handlers;

beforeEach(async () => {
  vi.resetModules();
  handlers = new Map();
  window = undefined;
  core = emitter({
    call: spy(Promise.resolve({ ok: true, value: 7 })),
    open: spy(Promise.resolve()),
    stop: spy(Promise.resolve()),
  });
  const ready = new Promise((resolve) => (becomeReady = resolve));
  const webContents = emitter({
    ipc: new EventEmitter(),
    send: spy(),
    setWindowOpenHandler: spy(),
    isLoading: spy(false),
    isCrashed: spy(false),
  });
  function BrowserWindow(options) {
    window = emitter({
      options,
      webContents,
      loadURL: spy(),
      destroy: spy(),
      focus: spy(),
      isDestroyed: spy(false),
      isMinimized: spy(false),
    });
    electron.app.emit('web-contents-created', {}, webContents);
    return window;
  }
  electron = {
    app: emitter({ whenReady: () => ready, requestSingleInstanceLock: spy(true), quit: spy() }),
    BrowserWindow: Object.assign(BrowserWindow, { getAllWindows: () => [window] }),
    contextBridge: { exposeInMainWorld: spy() },
    dialog: { showMessageBox: spy(Promise.resolve({ response: 0 })), showErrorBox: spy() },
    ipcMain: { handle: (channel, handler) => handlers.set(channel, handler) },
    ipcRenderer: emitter({
      invoke: async (channel, message) =>
        handlers.get(channel)({ senderFrame: { url: 'app://arbiter/' } }, message),
      send: (channel, message) => webContents.ipc.emit(channel, {}, message),
    }),
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: spy() },
    nativeTheme: {},
    net: { fetch: spy(Promise.resolve(new Response('the app'))) },
    protocol: { registerSchemesAsPrivileged: spy(), handle: spy() },
    session: {
      defaultSession: {
        setPermissionRequestHandler: spy(),
        setPermissionCheckHandler: spy(),
        setSpellCheckerEnabled: spy(),
        setSpellCheckerLanguages: spy(),
        webRequest: { onBeforeRequest: spy() },
      },
    },
    shell: { openExternal: spy() },
  };
  webContents.send = (channel, message) =>
    electron.ipcRenderer.emit(channel, { sender: 'ipcRenderer' }, message);
  vi.doMock('electron', () => electron);
  vi.doMock('../host/core.ts', () => ({
    Core: function () {
      return core;
    },
  }));
  process.argv = ['arbiter'];
  await import('../main.ts');
});

async function launch() {
  becomeReady();
  await vi.waitUntil(() => window);
  await import('../preload.ts');
  return lastArgument(electron.contextBridge.exposeInMainWorld);
}

test('the scheme is registered before ready and handled after, under the security policy', async () => {
  expect(electron.protocol.registerSchemesAsPrivileged).toHaveBeenCalled();
  expect(electron.protocol.handle).not.toHaveBeenCalled();
  await launch();
  const serve = lastArgument(electron.protocol.handle);
  expect((await serve({ url: 'app://arbiter/' })).headers.get('content-security-policy')).toContain(
    "default-src 'self'",
  );
  expect((await serve({ url: 'app://arbiter/..%2Fsecret' })).status).toBe(404);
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
  lastArgument(setPermissionRequestHandler)(window.webContents, 'media', answer);
  for (const url of ['https://a.example/', 'app://arbiter/'])
    lastArgument(webRequest.onBeforeRequest)({ url }, answer);
  expect(answer.mock.calls.flat()).toEqual([false, { cancel: true }, { cancel: false }]);
});

test('calls and events cross the bridge, but only for our own page', async () => {
  const bridge = await launch();
  const request = { command: 'campaign.get', input: {} };
  expect(await bridge.call(request)).toEqual({ ok: true, value: 7 });
  for (const senderFrame of [null, { url: 'https://a.example/' }]) {
    expect(() => handlers.get('arbiter:call')({ senderFrame }, request)).toThrow('Only the app');
  }
  const listener = spy();
  bridge.onEvent(listener);
  core.emit('event', { type: 'changed' });
  expect(listener.mock.calls).toEqual([[{ type: 'changed' }]]);
});

test("the menu's undo reaches the campaign's", async () => {
  const listener = spy();
  (await launch()).onMenu(listener);
  const items = lastArgument(electron.Menu.setApplicationMenu).flatMap(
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
  electron.app.emit('window-all-closed');
  await vi.waitUntil(() => electron.app.quit.mock.calls.length);
  expect(core.stop).toHaveBeenCalled();
});

test('a file from a second instance or from the system opens in the one window', async () => {
  await launch();
  electron.app.emit('second-instance', {}, [], '/', { file: '/a.arbiter' });
  electron.app.emit('open-file', preventable(), '/b.arbiter');
  await vi.waitFor(() => expect(core.open.mock.calls.flat()).toEqual(['/a.arbiter', '/b.arbiter']));
});
