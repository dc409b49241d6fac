import { EventEmitter } from 'node:events';
import { vi } from 'vitest';

export const spy = (result?: unknown) => vi.fn<(...args: unknown[]) => unknown>(() => result);

const emitter = <Members extends object>(members: Members) =>
  Object.assign(new EventEmitter(), members);

type IpcHandler = (event: object, ...message: unknown[]) => unknown;

/** A window with both ends of its IPC: `webContents` for the shell, `ipcRenderer` for its preload. */
function fakeWindow(options: object) {
  const handlers = new Map<string, IpcHandler>();
  let url = '';
  const ipc = emitter({
    handle: (name: string, handler: IpcHandler) => handlers.set(name, handler),
  });
  const ipcRenderer = emitter({
    async invoke(name: string, ...message: unknown[]) {
      const handler = handlers.get(name);
      if (!handler) throw new Error(`No handler registered for '${name}'`);
      return handler({ senderFrame: { url } }, ...message);
    },
    send: (name: string, message: unknown) => ipc.emit(name, {}, message),
  });
  const events = new EventEmitter();
  return Object.assign(events, {
    options,
    handlers,
    ipcRenderer,
    webContents: emitter({
      ipc,
      getURL: () => url,
      send: (name: string, message: unknown) =>
        ipcRenderer.emit(name, { sender: 'ipcRenderer' }, message),
      setWindowOpenHandler: spy(),
      printToPDF: spy(Promise.resolve(Buffer.from('%PDF'))),
      isLoading: spy(false),
      isCrashed: spy(false),
      isDestroyed: spy(false),
    }),
    loadURL: (address: string) => (url = address),
    destroy: vi.fn<() => boolean>(() => events.emit('closed')),
    focus: spy(),
    show: spy(),
    getBounds: spy(),
    removeMenu: spy(),
    setFullScreen: spy(),
    isDestroyed: spy(false),
    isMinimized: spy(false),
  });
}

/** As much of `electron` as the main process uses. */
export function fakeElectron() {
  const windows: ReturnType<typeof fakeWindow>[] = [];
  const displays = [{ id: 1, bounds: { x: 0, y: 0, width: 1920, height: 1080 } }];
  const { promise: ready, resolve: becomeReady } = Promise.withResolvers();
  const app = emitter({
    whenReady: () => ready,
    requestSingleInstanceLock: spy(true),
    getPath: spy('/Dokumente'),
    setAppUserModelId: spy(),
    exit: spy(),
    commandLine: { getSwitchValue: spy('') },
  });
  const electron = {
    app,
    BrowserWindow: function (options: object) {
      const window = fakeWindow(options);
      windows.push(window);
      app.emit('web-contents-created', {}, window.webContents);
      return window;
    },
    dialog: {
      showMessageBox: spy(Promise.resolve({ response: 0 })),
      showOpenDialog: spy(Promise.resolve({ filePaths: [] })),
      showSaveDialog: spy(),
      showErrorBox: spy(),
    },
    Menu: {
      buildFromTemplate: vi.fn<(items: object[]) => object>((items) => ({ items, popup: spy() })),
      setApplicationMenu: spy(),
    },
    nativeTheme: {},
    net: { fetch: spy(Promise.resolve(new Response('the app'))) },
    powerSaveBlocker: { start: spy(41), stop: spy() },
    protocol: { registerSchemesAsPrivileged: spy(), handle: spy() },
    screen: {
      getPrimaryDisplay: () => ({ workAreaSize: displays[0].bounds }),
      getAllDisplays: () => displays,
      getDisplayMatching: () => displays[0],
    },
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
  return { electron, windows, displays, becomeReady };
}
