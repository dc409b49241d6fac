import { type ReactNode, useMemo, useRef } from 'react';
import { EmbeddedFiles } from '../files/EmbeddedFiles.tsx';
import { useHtml } from './useHtml.ts';
import { useLinksByName } from './useLinksByName.ts';
import { useContextWithResults } from './useQueryResults.ts';
import { useTextClicks } from './useTextClicks.ts';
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
  const resolve = useLinksByName(stored);
  const text = useMemo(() => resolve(stored), [resolve, stored]);
  const context = useContextWithResults(text, entryId);
  const drawn = useHtml(text, context);
  const html = useMemo(() => ({ __html: drawn }), [drawn]);
  const element = useRef<HTMLDivElement>(null);
  return (
    <>
      <div
        ref={element}
        className={`prose ${className}`}
        onClick={useTextClicks()}
        dangerouslySetInnerHTML={html}
      />
      <EmbeddedFiles textRef={element} html={html} refs={context?.refs} />
    </>
  );
}
