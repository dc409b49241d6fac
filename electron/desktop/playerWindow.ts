import { BrowserWindow, screen } from 'electron';
import type { Channel } from '../host/channels.ts';
import { PLAYER_PRELOAD_FILE } from '../host/layout.ts';
import { attendToPlayers } from './ipc.ts';
import { PLAYER_URL, playerPlacement } from './policy.ts';
import { ISOLATED, reloadAfterCrash } from './window.ts';

function create(main: BrowserWindow, channel: Channel): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Player screen',
    ...playerPlacement(screen.getAllDisplays(), screen.getDisplayMatching(main.getBounds()).id),
    backgroundColor: '#000000',
    webPreferences: { ...ISOLATED, preload: PLAYER_PRELOAD_FILE },
  });
  // The menu is the game master's. Without it, Escape and F11 are ours to handle.
  window.removeMenu();
  window.webContents.on('before-input-event', (_event, { type, key }) => {
    if (type === 'keyDown' && (key === 'F11' || key === 'Escape'))
      window.setFullScreen(key === 'F11' && !window.isFullScreen());
  });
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
