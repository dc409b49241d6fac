import type { Virtualizer } from '@tanstack/react-virtual';
import { clamp } from 'es-toolkit';
import { type DOMAttributes, useEffect, useRef, useState } from 'react';

export interface RowKeys {
  /** The one row that Tab stops in, so that the way past a list is not through all of it. */
  tabStop: number;
  /** For the scrolling element. Each row in it has a `data-index`. */
  handlers: DOMAttributes<HTMLElement>;
}

const CONTROL = 'a, button, input';

const rowAround = (target: EventTarget): HTMLElement | null =>
  (target as Element).closest('[data-index]');

const controlsOf = (row: HTMLElement): HTMLElement[] =>
  row.matches(CONTROL) ? [row] : [...row.querySelectorAll<HTMLElement>(CONTROL)];

/** The arrows, Page Up, Page Down, Home and End move between rows, drawn yet or not. */
export function useRowKeys(list: Virtualizer<HTMLDivElement, Element>): RowKeys {
  const [focused, setFocused] = useState(0);
  const sought = useRef<{ index: number; column: number }>(undefined);
  const { startIndex = 0, endIndex = 0 } = list.range ?? {};
  const isDrawn = (index: number): boolean => list.getVirtualIndexes().includes(index);

  function arrive(): void {
    if (!sought.current) return;
    const { index, column } = sought.current;
    const row = list.scrollElement?.querySelector<HTMLElement>(`[data-index="${index}"]`);
    if (!row) return;
    sought.current = undefined;
    const controls = controlsOf(row);
    (controls[column] ?? controls.at(-1))?.focus({ preventScroll: true });
    row.scrollIntoView({ block: 'nearest' });
  }
  // A far row exists only once its page has come.
  useEffect(arrive);

  return {
    tabStop: isDrawn(focused) ? focused : startIndex,
    handlers: {
      onFocus({ target }) {
        const row = rowAround(target);
        if (row) setFocused(Number(row.dataset.index));
      },
      onKeyDown(event) {
        const page = endIndex - startIndex;
        const step = {
          ArrowUp: -1,
          ArrowDown: 1,
          PageUp: -page,
          PageDown: page,
          Home: -Infinity,
          End: Infinity,
        }[event.key];
        const row = rowAround(event.target);
        if (!step || !row) return;
        event.preventDefault();
        const from = sought.current?.index ?? Number(row.dataset.index);
        const index = clamp(from + step, 0, list.options.count - 1);
        sought.current = { index, column: controlsOf(row).indexOf(event.target as HTMLElement) };
        if (!isDrawn(index)) list.scrollToIndex(index);
        arrive();
      },
    },
  };
}
