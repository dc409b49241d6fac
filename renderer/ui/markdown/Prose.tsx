import { type MouseEvent, type ReactNode, useMemo } from 'react';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { complain } from '#renderer/core/writes.ts';
import { clickInText } from './clicks.ts';
import { renderMarkdown } from '#shared/markdown/render.ts';
import { useLinksByName } from './useLinksByName.ts';
import { useContextWithResults } from './useQueryResults.ts';
import './markdown.css';

/** The game master's Markdown, rendered. */
export function Prose({
  text: stored,
  entryId,
  className = '',
}: {
  text: string;
  /** The entry that the text belongs to. */
  entryId?: number;
  className?: string;
}): ReactNode {
  const text = useLinksByName(stored);
  const context = useContextWithResults(text, entryId);
  const html = useMemo(
    () => ({ __html: context ? renderMarkdown(text, context) : '' }),
    [text, context],
  );
  const actions = useSlot('textActions');
  function click(event: MouseEvent): void {
    const button = (event.target as HTMLElement).closest<HTMLElement>('[data-action]');
    if (!button) return void clickInText(event);
    const { action, value = '' } = button.dataset;
    actions
      .find(({ name }) => name === action)
      ?.run(value, button)
      .catch(complain);
  }
  return <div className={`prose ${className}`} onClick={click} dangerouslySetInnerHTML={html} />;
}
