import { type ReactNode, useMemo } from 'react';
import { renderMarkdown } from './markdown.ts';

/** The game master's Markdown, rendered. */
export function Prose({ text, className = '' }: { text: string; className?: string }): ReactNode {
  const html = useMemo(() => ({ __html: renderMarkdown(text) }), [text]);
  return <div className={`prose ${className}`} dangerouslySetInnerHTML={html} />;
}
