import { type HTMLAttributes, type RefObject, useEffect, useRef } from 'react';
import type { Range } from '#shared/features/time/model.ts';
import { pressedAmong } from '#renderer/ui/shortcuts.tsx';
import { panned, zoomed } from './view.ts';

export type Move = (view: Range) => Range;

export const MOVES = {
  earlier: (view) => panned(view, -0.25),
  later: (view) => panned(view, 0.25),
  in: (view) => zoomed(view, 0.5),
  out: (view) => zoomed(view, 2),
} satisfies Record<string, Move>;

const KEYS = { earlier: MOVES.earlier, later: MOVES.later, zoomIn: MOVES.in, zoomOut: MOVES.out };

const ZOOM_PER_PIXEL = 1.003;

/** Dragging and arrow keys pan; Ctrl with the wheel, a pinch, plus and minus zoom. */
export function useGestures(
  area: RefObject<HTMLElement | null>,
  move: (how: Move) => void,
): HTMLAttributes<HTMLElement> {
  const dragX = useRef<number>(undefined);
  useEffect(() => {
    const element = area.current;
    const onWheel = (event: WheelEvent): void => {
      if (!element || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      const { left, width } = element.getBoundingClientRect();
      move((view) => zoomed(view, ZOOM_PER_PIXEL ** event.deltaY, (event.clientX - left) / width));
    };
    // React's own listener is passive, and could not keep the page from zooming.
    element?.addEventListener('wheel', onWheel, { passive: false });
    return () => element?.removeEventListener('wheel', onWheel);
  }, [area, move]);

  return {
    onPointerDown({ target, currentTarget, pointerId, clientX, button }) {
      if (button !== 0 || (target as Element).closest('a, button')) return;
      currentTarget.setPointerCapture(pointerId);
      dragX.current = clientX;
    },
    onPointerMove({ clientX, currentTarget }) {
      if (dragX.current === undefined) return;
      const share = (dragX.current - clientX) / currentTarget.clientWidth;
      dragX.current = clientX;
      move((view) => panned(view, share));
    },
    onLostPointerCapture: () => (dragX.current = undefined),
    onKeyDown(event) {
      const how = pressedAmong<Move>(event, KEYS);
      if (!how) return;
      event.preventDefault();
      move(how);
    },
  };
}
