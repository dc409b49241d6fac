import { useEffect, useMemo } from 'react';
import { renderMarkdown, type TextContext } from '#shared/markdown/render.ts';
import { Signal, useSignal } from '#renderer/core/signal.ts';

/** Undefined until a text has needed it. */
export const typesetter = new Signal<TextContext['typeset']>(undefined);

/** Maths shows as it was typed until the code that sets it has come. */
export function loadTypesetterFor(html: string): void {
  if (!typesetter.get() && html.includes('<span class="maths'))
    void import('#shared/markdown/typeset.ts').then((loaded) => typesetter.set(loaded.typeset));
}

export function useHtml(text: string, context: TextContext | undefined): string {
  const typeset = useSignal(typesetter);
  const html = useMemo(
    () => (context ? renderMarkdown(text, { ...context, typeset }) : ''),
    [text, context, typeset],
  );
  useEffect(() => loadTypesetterFor(html), [html]);
  return html;
}
