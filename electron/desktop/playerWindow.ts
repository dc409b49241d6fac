import { app, BrowserWindow, powerSaveBlocker, screen } from 'electron';
import type { Channel } from '#electron/host/channels.ts';
import { PLAYER_PRELOAD_FILE } from '#electron/host/layout.ts';
import { attendToPlayers } from './ipc.ts';
import { canPlaceWindows, PLAYER_URL, playerPlacement } from './policy.ts';
import { ISOLATED, reloadAfterCrash } from './window.ts';

function displayOf(window: BrowserWindow): number | undefined {
  const ozonePlatform = app.commandLine.getSwitchValue('ozone-platform');
  return canPlaceWindows(ozonePlatform, process.env.XDG_SESSION_TYPE)
    ? screen.getDisplayMatching(window.getBounds()).id
    : undefined;
}

function create(main: BrowserWindow, channel: Channel): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Player screen',
    ...playerPlacement(screen.getAllDisplays(), displayOf(main)),
    backgroundColor: '#000000',
    webPreferences: { ...ISOLATED, preload: PLAYER_PRELOAD_FILE },
  });
  // The menu is the game master's. Without it, Escape and F11 are ours to handle.
  window.removeMenu();
  window.webContents.on('before-input-event', (_event, { type, key }) => {
    if (type === 'keyDown' && (key === 'F11' || key === 'Escape'))
      window.setFullScreen(key === 'F11' && !window.isFullScreen());
  });
  // Nobody touches the computer while the table talks over a map.
  const blocker = powerSaveBlocker.start('prevent-display-sleep');
  window.on('closed', () => powerSaveBlocker.stop(blocker));
  attendToPlayers(window, channel);
  reloadAfterCrash(window);
  void window.loadURL(PLAYER_URL);
  return window;
}

/** Gives what opens the player screen. There is one at most, and it closes with the main window. */
export function playerWindowOpener(main: BrowserWindow, channel: Channel): () => null {
  let window: BrowserWindow | undefined;
  main.on('closed', () => window?.destroy());
  return () => {
    if (window) window.show();
    else window = create(main, channel).on('closed', () => (window = undefined));
    return null;
  };
}
