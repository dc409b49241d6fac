import {
  type BrowserWindow,
  type ContextMenuParams,
  Menu,
  type MenuItemConstructorOptions,
} from 'electron';
import type { MenuAction } from '#shared/contract/messages.ts';
import { keysOf, type ShortcutName } from '#shared/contract/shortcuts.ts';
import { CHANNELS } from './channels.ts';

const KEY_NAMES: Record<string, string> = {
  Mod: 'CmdOrCtrl',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  '+': 'Plus',
};

export function menuTemplate(
  mac: boolean,
  act: (action: MenuAction) => void,
): MenuItemConstructorOptions[] {
  /** An item shows one accelerator, so a shortcut's other keys go to hidden twins. */
  const keyed = (
    name: ShortcutName,
    item: MenuItemConstructorOptions,
  ): MenuItemConstructorOptions[] =>
    keysOf(name, mac).map((keys, index) => ({
      ...item,
      accelerator: keys
        .split(' ')
        .map((key) => KEY_NAMES[key] ?? key)
        .join('+'),
      visible: index === 0,
    }));
  const item = (label: string, action: MenuAction): MenuItemConstructorOptions => ({
    label,
    click: () => act(action),
  });
  const keyedItem = (
    label: string,
    action: MenuAction & ShortcutName,
  ): MenuItemConstructorOptions[] => keyed(action, item(label, action));
  const separator = { type: 'separator' } as const;
  return [
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        ...keyedItem('New Campaign…', 'new'),
        ...keyedItem('Open Campaign…', 'open'),
        item('Close Campaign', 'close'),
        separator,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        // Not the built-in roles, which know only the text box and not the campaign.
        ...keyedItem('Undo', 'undo'),
        ...keyedItem('Redo', 'redo'),
        separator,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
        separator,
        ...keyedItem('Search…', 'search'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...keyedItem('Back', 'back'),
        ...keyedItem('Forward', 'forward'),
        separator,
        ...keyed('actualSize', { role: 'resetZoom' }),
        ...keyed('larger', { role: 'zoomIn' }),
        ...keyed('smaller', { role: 'zoomOut' }),
        separator,
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'windowMenu' },
    {
      role: 'help',
      label: '&Help',
      submenu: [
        ...keyedItem('Manual', 'manual'),
        // As an accelerator, its key would be taken from text that is being typed.
        item('Keyboard Shortcuts', 'shortcuts'),
        item('Credits and Licences', 'credits'),
      ],
    },
  ];
}

/** Electron has no context menu of its own. */
function showTextMenu(
  window: BrowserWindow,
  { isEditable, editFlags, frame }: ContextMenuParams,
): void {
  if (!isEditable && !editFlags.canCopy) return;
  Menu.buildFromTemplate([
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    { role: 'selectAll' },
  ]).popup({ window, frame: frame ?? undefined });
}

const MOUSE_BUTTONS: Record<string, MenuAction> = {
  'browser-backward': 'back',
  'browser-forward': 'forward',
};

export function installMenu(window: BrowserWindow): void {
  const act = (action: MenuAction | undefined): void => {
    // On a Mac the menu outlives the window.
    if (action && !window.isDestroyed()) window.webContents.send(CHANNELS.menu, action);
  };
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(process.platform === 'darwin', act)));
  // Linux sends this too, but there Chromium has already acted on the button.
  if (process.platform === 'win32')
    window.on('app-command', (_event, command) => act(MOUSE_BUTTONS[command]));
  window.webContents.on('context-menu', (_event, params) => showTextMenu(window, params));
}
