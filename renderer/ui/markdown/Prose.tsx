import { type MouseEvent, type ReactNode, useMemo } from 'react';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { complain } from '#renderer/core/writes.ts';
import { EmbeddedFiles } from '../files/EmbeddedFiles.tsx';
import { clickInText } from './clicks.ts';
import { clickOnSpot, useLanding } from './landing.ts';
import { useHtml } from './useHtml.ts';
import { useTicking } from './useTicking.ts';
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
  const tick = useTicking(element, drawn, stored, onChange);
  const actions = useSlot('textActions');
  function click(event: MouseEvent): void {
    if (tick(event.target) || clickOnSpot(event)) return;
    const button = (event.target as HTMLElement).closest<HTMLElement>('[data-action]');
    if (!button) return void clickInText(event);
    const { action, value = '' } = button.dataset;
    actions
      .find(({ name }) => name === action)
      ?.run(value, button)
      .catch(complain);
  }
  return (
    <>
      <div
        ref={element}
        className={`prose ${className}`}
        onClick={click}
        dangerouslySetInnerHTML={html}
      />
      <EmbeddedFiles textRef={element} html={html} refs={context?.refs} />
    </>
  );
}
