import { type ReactNode, useMemo } from 'react';
import type { StaticText } from '#shared/model/reader.ts';
import { useHtml } from '#renderer/ui/markdown/useHtml.ts';
import { usePictures } from '#renderer/ui/pictures.tsx';
import './static.css';

/** A link in a PDF would carry the page's address, and with it the game master's token. */
function withoutControls(html: string): string {
  const template = Object.assign(document.createElement('template'), { innerHTML: html });
  for (const control of template.content.querySelectorAll('a, button'))
    control.replaceWith(...control.childNodes);
  // Nobody can unfold what is on paper or on a television.
  for (const fold of template.content.querySelectorAll('details')) fold.open = true;
  return template.innerHTML;
}

export function StaticProse({ text }: { text: StaticText }): ReactNode {
  const pictures = usePictures(text.pictures);
  const context = useMemo(() => ({ ...text, pictures, pathOf: String }), [text, pictures]);
  const drawn = useHtml(text.markdown, context);
  const html = useMemo(() => ({ __html: withoutControls(drawn) }), [drawn]);
  return (
    text.markdown !== '' && <div className="prose static-prose" dangerouslySetInnerHTML={html} />
  );
}
