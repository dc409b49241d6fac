import { type ReactNode, useMemo } from 'react';
import type { StaticText } from '#shared/model/reader.ts';
import { renderMarkdown } from '#shared/markdown/render.ts';
import { usePictures } from '#renderer/ui/pictures.tsx';
import './static.css';

/** A link in a PDF would carry the page's address, and with it the game master's token. */
function withoutControls(html: string): string {
  const template = Object.assign(document.createElement('template'), { innerHTML: html });
  for (const control of template.content.querySelectorAll('a, button'))
    control.replaceWith(...control.childNodes);
  return template.innerHTML;
}

export function StaticProse({ text }: { text: StaticText }): ReactNode {
  const pictures = usePictures(text.pictures);
  const html = useMemo(
    () => ({
      __html: withoutControls(renderMarkdown(text.markdown, { ...text, pictures, pathOf: String })),
    }),
    [text, pictures],
  );
  return text.markdown !== '' && <div className="static-prose" dangerouslySetInnerHTML={html} />;
}
