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

/**
 * The arrows, Page Up, Page Down, Home and End move between rows, drawn yet or not. Where `across`
 * of them stand side by side, the virtualizer counts lines, and `total` counts rows.
 */
export function useRowKeys(
  list: Virtualizer<HTMLDivElement, Element>,
  across = 1,
  total = list.options.count,
): RowKeys {
  const [focused, setFocused] = useState(0);
  const sought = useRef<{ index: number; column: number }>(undefined);
  const { startIndex = 0, endIndex = 0 } = list.range ?? {};
  const lineOf = (index: number): number => Math.floor(index / across);
  const isDrawn = (index: number): boolean => list.getVirtualIndexes().includes(lineOf(index));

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
    tabStop: isDrawn(focused) ? focused : startIndex * across,
    handlers: {
      onFocus({ target }) {
        const row = rowAround(target);
        if (row) setFocused(Number(row.dataset.index));
      },
      onKeyDown(event) {
        const page = (endIndex - startIndex) * across;
        const step = {
          ...(across > 1 && { ArrowLeft: -1, ArrowRight: 1 }),
          ArrowUp: -across,
          ArrowDown: across,
          PageUp: -page,
          PageDown: page,
          Home: -Infinity,
          End: Infinity,
        }[event.key];
        const row = rowAround(event.target);
        if (!step || !row) return;
        event.preventDefault();
        const from = sought.current?.index ?? Number(row.dataset.index);
        const index = clamp(from + step, 0, total - 1);
        sought.current = { index, column: controlsOf(row).indexOf(event.target as HTMLElement) };
        if (!isDrawn(index)) list.scrollToIndex(lineOf(index));
        arrive();
      },
    },
  };
}
