import { once } from 'node:events';
import { BrowserWindow, dialog, nativeTheme, type WebPreferences } from 'electron';
import { PRELOAD_FILE } from '../host/layout.ts';
import { CHANNELS } from './channels.ts';
import { APP_URL } from './policy.ts';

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
    width: 1360,
    height: 860,
    minWidth: 1024,
    minHeight: 700,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1d22' : '#ffffff',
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
