import { type ReactNode, useMemo } from 'react';
import type { StillText } from '../../../shared/contract/players.ts';
import { renderMarkdown } from '../../../shared/markdown/render.ts';
import { usePictures } from '../../ui/pictures.tsx';
import './still.css';

/** A link in a PDF would carry the page's address, and with it the game master's token. */
function withoutControls(html: string): string {
  const template = Object.assign(document.createElement('template'), { innerHTML: html });
  for (const control of template.content.querySelectorAll('a, button'))
    control.replaceWith(...control.childNodes);
  return template.innerHTML;
}

export function StillProse({ text }: { text: StillText }): ReactNode {
  const pictures = usePictures(text.pictures);
  const html = useMemo(
    () => ({
      __html: withoutControls(renderMarkdown(text.markdown, { ...text, pictures, pathOf: String })),
    }),
    [text, pictures],
  );
  return text.markdown !== '' && <div className="still" dangerouslySetInnerHTML={html} />;
}
