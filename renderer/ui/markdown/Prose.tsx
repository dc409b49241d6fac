import { type MouseEvent, type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { act, complain } from '#renderer/core/writes.ts';
import { clickInText } from './clicks.ts';
import { withTaskTicked } from '#shared/markdown/tasks.ts';
import { clickOnSpot, useLanding } from './landing.ts';
import { useHtml } from './useHtml.ts';
import { useLinksByName } from './useLinksByName.ts';
import { useContextWithResults } from './useQueryResults.ts';
import './markdown.css';

/** The game master's Markdown, rendered. */
export function Prose({
  text: stored,
  entryId,
  className = '',
  onChange,
}: {
  text: string;
  /** The entry that the text belongs to. */
  entryId?: number;
  className?: string;
  /** Given for an entry's notes: their tasks can be ticked, and links land in them. */
  onChange?(text: string): void;
}): ReactNode {
  const text = useLinksByName(stored);
  const context = useContextWithResults(text, entryId);
  const ticks = onChange !== undefined;
  const drawn = useHtml(
    text,
    useMemo(() => context && { ...context, ticks }, [context, ticks]),
  );
  const html = useMemo(() => ({ __html: drawn }), [drawn]);
  const element = useLanding(entryId, ticks && drawn !== '');
  const ticked = useRef<string>(undefined);
  // Ticking draws the text anew, which would take the focus from the keyboard.
  useLayoutEffect(() => {
    element.current?.querySelector<HTMLElement>(`[data-tick="${ticked.current}"]`)?.focus();
    ticked.current = undefined;
  }, [html, element]);
  const actions = useSlot('textActions');
  function click(event: MouseEvent): void {
    const box = event.target as HTMLInputElement;
    ticked.current = box.dataset.tick;
    const [ownerId, line] = ticked.current?.split(':').map(Number) ?? [];
    if (ownerId && line !== undefined)
      return void act('query.tick', { entryId: ownerId, line, ticked: box.checked });
    if (ticked.current)
      return onChange?.(withTaskTicked(stored, Number(ticked.current), box.checked));
    if (clickOnSpot(event)) return;
    const button = (event.target as HTMLElement).closest<HTMLElement>('[data-action]');
    if (!button) return void clickInText(event);
    const { action, value = '' } = button.dataset;
    actions
      .find(({ name }) => name === action)
      ?.run(value, button)
      .catch(complain);
  }
  return (
    <div
      ref={element}
      className={`prose ${className}`}
      onClick={click}
      dangerouslySetInnerHTML={html}
    />
  );
}
