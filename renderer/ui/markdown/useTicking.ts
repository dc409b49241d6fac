import { type RefObject, useLayoutEffect, useRef } from 'react';
import { withTaskTicked } from '#shared/markdown/tasks.ts';
import { act } from '#renderer/core/writes.ts';

const foldsIn = (element: HTMLElement | null): HTMLDetailsElement[] => [
  ...(element?.querySelectorAll('details') ?? []),
];

/** Gives a function for what was clicked, which is true if that was a task's box. */
export function useTicking(
  element: RefObject<HTMLElement | null>,
  html: string,
  text: string,
  onChange?: (text: string) => void,
): (clicked: EventTarget) => boolean {
  const last = useRef<{ task: string; unfolded: boolean[] }>(undefined);
  // A tick draws the text anew, which would lose the focus and fold the callouts again.
  useLayoutEffect(() => {
    if (!last.current || !html) return;
    const { task, unfolded } = last.current;
    for (const [index, fold] of foldsIn(element.current).entries())
      fold.open = unfolded[index] ?? false;
    element.current?.querySelector<HTMLElement>(`[data-tick="${task}"]`)?.focus();
    last.current = undefined;
  }, [html, element]);

  return (clicked) => {
    if (!(clicked instanceof HTMLInputElement) || !clicked.dataset.tick) return false;
    const task = clicked.dataset.tick;
    last.current = { task, unfolded: foldsIn(element.current).map(({ open }) => open) };
    // A task that a live list has found names its entry and its line.
    const [entryId, line] = task.split(':').map(Number);
    if (entryId && line !== undefined)
      void act('query.tick', { entryId, line, ticked: clicked.checked });
    else onChange?.(withTaskTicked(text, Number(task), clicked.checked));
    return true;
  };
}
