// The keys that work across screens. The handlers, the desktop menu and the list on screen read it.
import { mapValues } from 'es-toolkit';

export interface Shortcut {
  where: string;
  does: string;
  /** Modifiers and a `KeyboardEvent.key`, joined by spaces. Mod is Command on a Mac, else Control. */
  keys: string[];
  macKeys?: string[];
  /** A browser keeps these keys for itself. */
  desktopOnly?: true;
}

function at<Name extends string>(
  where: string,
  group: Record<Name, Omit<Shortcut, 'where'>>,
): Record<Name, Shortcut> {
  return mapValues(group, (shortcut) => ({ ...shortcut, where }));
}

export const SHORTCUTS = {
  ...at('Anywhere', {
    search: { does: 'Search, or run an action', keys: ['Mod K'] },
    undo: { does: 'Undo', keys: ['Mod Z'] },
    redo: { does: 'Redo', keys: ['Mod Shift Z', 'Mod Y'], macKeys: ['Mod Shift Z'] },
    diceTray: { does: 'Dice tray', keys: ['Mod D'] },
    back: { does: 'Back', keys: ['Alt ArrowLeft'], macKeys: ['Mod ['] },
    forward: { does: 'Forward', keys: ['Alt ArrowRight'], macKeys: ['Mod ]'] },
    new: { does: 'New campaign', keys: ['Mod N'], desktopOnly: true },
    open: { does: 'Open a campaign', keys: ['Mod O'], desktopOnly: true },
    larger: { does: 'Make everything larger', keys: ['Mod +', 'Mod ='] },
    smaller: { does: 'Make everything smaller', keys: ['Mod -'] },
    actualSize: { does: 'Return to the usual size', keys: ['Mod 0'] },
    sidebar: { does: 'Hide or show the sidebar', keys: ['Mod \\'] },
    menu: {
      does: 'Menu of a link, a line or a tab',
      keys: ['Shift F10', 'ContextMenu'],
      macKeys: ['Shift F10'],
    },
    manual: { does: 'Manual', keys: ['F1'] },
    shortcuts: { does: 'This list, outside a text box', keys: ['?'] },
  }),
  // A browser keeps Ctrl+T and Ctrl+W for its own tabs.
  ...at('Tabs', {
    newTab: { does: 'Open a new tab', keys: ['Alt T'] },
    closeTab: { does: 'Close the tab', keys: ['Alt W'] },
    reopenTab: { does: 'Reopen the last closed tab', keys: ['Alt Shift T'] },
    nextTab: { does: 'Next tab', keys: ['Alt PageDown'] },
    previousTab: { does: 'Previous tab', keys: ['Alt PageUp'] },
    split: { does: 'Side by side, or one side again', keys: ['Alt S'] },
    otherSide: { does: 'Switch to the other side', keys: ['Alt O'] },
  }),
  ...at('At the table, outside a text box', {
    improvise: { does: 'NPC on the spot', keys: ['N'] },
    quickNote: { does: 'Type a note, dice or a name', keys: ['Q'] },
    passHour: { does: 'Let an hour pass', keys: ['H'] },
    fight: { does: 'Fight on the spot', keys: ['F'] },
    blank: { does: 'Blank the player screen', keys: ['B'] },
  }),
  ...at('In notes', {
    bold: { does: 'Bold', keys: ['Mod B'] },
    italic: { does: 'Italic', keys: ['Mod I'] },
    find: { does: 'Find and replace', keys: ['Mod F'] },
  }),
  ...at('In the folder tree', {
    renameInTree: { does: 'Rename', keys: ['F2'] },
    moveToFolder: { does: 'Move to a folder', keys: ['Alt M'] },
    deleteInTree: { does: 'Move to the trash', keys: ['Delete'], macKeys: ['Mod Backspace'] },
    selectAllInTree: { does: 'Select all', keys: ['Mod A'] },
  }),
  ...at('On the timeline', {
    earlier: { does: 'Earlier', keys: ['ArrowLeft'] },
    later: { does: 'Later', keys: ['ArrowRight'] },
    zoomIn: { does: 'Zoom in', keys: ['+', '='] },
    zoomOut: { does: 'Zoom out', keys: ['-'] },
  }),
  ...at('In a column of boxes', {
    nextBox: { does: 'Next box', keys: ['Enter', 'ArrowDown'] },
    previousBox: { does: 'Previous box', keys: ['ArrowUp'] },
  }),
  ...at('On a map', {
    pointAtCentre: { does: 'Place a pin or a waypoint at the centre', keys: ['Enter'] },
  }),
};
export type ShortcutName = keyof typeof SHORTCUTS;

export function keysOf(name: ShortcutName, mac: boolean): string[] {
  const { keys, macKeys = keys } = SHORTCUTS[name];
  return mac ? macKeys : keys;
}

export type KeyPress = Record<'key' | 'code', string> &
  Record<'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey', boolean>;

export function matchesKeys(keys: string, press: KeyPress, mac: boolean): boolean {
  const parts = keys.split(' ');
  const wanted = parts.pop() ?? '';
  // On a Cyrillic or Greek layout, a letter's key is known by its place.
  const key = /^[ -~]+$/.test(press.key) ? press.key : press.code.replace(/^Key/, '');
  // Whether a sign needs Shift depends on the layout.
  const isSign = /^\W$/.test(wanted);
  return (
    key.toUpperCase() === wanted.toUpperCase() &&
    (mac ? press.metaKey : press.ctrlKey) === parts.includes('Mod') &&
    !(mac ? press.ctrlKey : press.metaKey) &&
    press.altKey === parts.includes('Alt') &&
    (isSign || press.shiftKey === parts.includes('Shift'))
  );
}
