import { type ReactNode, useMemo } from 'react';
import { clickInText } from './clicks.ts';
import { renderMarkdown } from '#shared/markdown/render.ts';
import { useLinksByName } from './useLinksByName.ts';
import { useTextContext } from './useTextContext.ts';
import './markdown.css';

/** The game master's Markdown, rendered. */
export function Prose({
  text: stored,
  className = '',
}: {
  text: string;
  className?: string;
}): ReactNode {
  const text = useLinksByName(stored);
  const context = useTextContext(text);
  const html = useMemo(
    () => ({ __html: context ? renderMarkdown(text, context) : '' }),
    [text, context],
  );
  return (
    <div className={`prose ${className}`} onClick={clickInText} dangerouslySetInnerHTML={html} />
  );
}
