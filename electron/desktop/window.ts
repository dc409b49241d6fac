import { once } from 'node:events';
import { join } from 'node:path';
import { BrowserWindow, dialog, nativeTheme, screen, type WebPreferences } from 'electron';
import { APP_FOLDER, PRELOAD_FILE } from '#electron/host/layout.ts';
import { CHANNELS } from './channels.ts';
import { APP_URL, windowSize } from './policy.ts';

const FLUSH_TIMEOUT_MS = 5000;

/** Has the page save what was typed. If it cannot, the user says whether to go on without it. */
export async function flushEdits(window: BrowserWindow): Promise<boolean> {
  const { webContents } = window;
  if (webContents.isLoading() || webContents.isCrashed()) return true;
  const answered = once(webContents.ipc, CHANNELS.flushed, {
    signal: AbortSignal.timeout(FLUSH_TIMEOUT_MS),
  });
  webContents.send(CHANNELS.flush);
  const [, saved] = await answered.catch(() => []);
  if (saved === true) return true;

  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Some of what you typed is not saved.',
    buttons: ['Go Back to It', 'Discard It'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}

export const ISOLATED: WebPreferences = {
  contextIsolation: true,
  sandbox: true,
  nodeIntegration: false,
  spellcheck: false,
};

export function reloadAfterCrash(window: BrowserWindow): void {
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') window.reload();
  });
}

export function openWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Arbiter',
    name: 'main',
    windowStatePersistence: true,
    ...windowSize(screen.getPrimaryDisplay().workAreaSize),
    // Elsewhere a window takes the program's own icon.
    ...(process.platform === 'linux' && { icon: join(APP_FOLDER, 'build/icon.png') }),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#16171b' : '#f6f5f2',
    webPreferences: { ...ISOLATED, preload: PRELOAD_FILE },
  });

  window.on('close', (event) => {
    event.preventDefault();
    void flushEdits(window).then((mayClose) => {
      if (mayClose && !window.isDestroyed()) window.destroy();
    });
  });
  reloadAfterCrash(window);

  void window.loadURL(APP_URL);
  return window;
}
