import { Kbd } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import type { ReactNode } from 'react';
import {
  type KeyPress,
  keysOf,
  matchesKeys,
  type ShortcutName,
} from '#shared/contract/shortcuts.ts';

export const IS_MAC = navigator.userAgent.includes('Macintosh');

const KEY_CAPS: Record<string, string> = {
  ...(IS_MAC ? { Mod: '⌘', Shift: '⇧' } : { Mod: 'Ctrl' }),
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** Where each arrow key points on the screen. */
export const ARROWS: Record<string, { x: number; y: number } | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Keys as this keyboard has them printed. */
export const keyCaps = (keys: string): string =>
  keys.replace(/\w+/g, (key) => KEY_CAPS[key] ?? key);

export const keyLabel = (name: ShortcutName): string => keyCaps(keysOf(name, IS_MAC)[0] ?? '');

/** For beside a control, which names the key to screen readers itself. */
export function KeyHint({ name }: { name: ShortcutName }): ReactNode {
  return (
    <Kbd aria-hidden size="xs">
      {keyLabel(name)}
    </Kbd>
  );
}

type ByShortcut<Value> = Partial<Record<ShortcutName, Value>>;

/** The one of these values whose shortcut was pressed. */
export function pressedAmong<Value>(press: KeyPress, values: ByShortcut<Value>): Value | undefined {
  const name = (Object.keys(values) as ShortcutName[]).find((candidate) =>
    keysOf(candidate, IS_MAC).some((keys) => matchesKeys(keys, press, IS_MAC)),
  );
  return name && values[name];
}

const TAKES_LETTERS = `input:not([type=checkbox], [type=radio], [type=range]), textarea, select,
  [contenteditable], [role=dialog], [role=menu]`;

function isTyping({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  // On a Mac, Option types letters such as ø.
  const isCharacter = key.length === 1 && !ctrlKey && !metaKey && (IS_MAC || !altKey);
  return isCharacter && target instanceof Element && target.closest(TAKES_LETTERS) !== null;
}

/** Binds shortcuts for the whole window while the component is on screen. */
export function useShortcuts(actions: ByShortcut<() => unknown>): void {
  useWindowEvent('keydown', (event) => {
    const action = pressedAmong(event, actions);
    if (!action || isTyping(event)) return;
    event.preventDefault();
    // Both sides of a split may show the same screen.
    event.stopImmediatePropagation();
    if (!event.repeat) action();
  });
}
