import { useEffect, useMemo } from 'react';
import { renderMarkdown, type TextContext } from '#shared/markdown/render.ts';
import { Signal, useSignal } from '#renderer/core/signal.ts';

const typesetter = new Signal<TextContext['typeset']>(undefined);

/** A text as HTML. Maths shows as it was typed until the code that sets it has come. */
export function useHtml(text: string, context: TextContext | undefined): string {
  const typeset = useSignal(typesetter);
  const html = useMemo(
    () => (context ? renderMarkdown(text, { ...context, typeset }) : ''),
    [text, context, typeset],
  );
  const lacksTypesetter = !typeset && html.includes('<span class="maths');
  useEffect(() => {
    if (lacksTypesetter)
      void import('#shared/markdown/typeset.ts').then((loaded) => typesetter.set(loaded.typeset));
  }, [lacksTypesetter]);
  return html;
}
