import { type ReactNode, useEffect, useState } from 'react';
import { onDemand } from '#renderer/ui/onDemand.tsx';

const EntryPreview = onDemand(async () => (await import('./EntryPreview.tsx')).EntryPreview);

const DELAY_MS = 350;

/** Shows the entry behind whichever link in a text is hovered or focused. */
export function HoverPreview(): ReactNode {
  const [shown, setShown] = useState<{ id: number; box: DOMRect }>();
  useEffect(() => {
    let timer: number | undefined;
    const follow = ({ target, type }: Event): void => {
      clearTimeout(timer);
      setShown(undefined);
      const link =
        target instanceof Element
          ? target.closest<HTMLElement>('[data-entry], [data-preview]')
          : null;
      if (!link || !['pointerover', 'focusin'].includes(type)) return;
      const id = Number(link.dataset.entry ?? link.dataset.preview);
      timer = window.setTimeout(
        () => link.isConnected && setShown({ id, box: link.getBoundingClientRect() }),
        DELAY_MS,
      );
    };
    const listening = new AbortController();
    for (const type of ['pointerover', 'focusin', 'click', 'keydown', 'scroll', 'hashchange']) {
      window.addEventListener(type, follow, { capture: true, signal: listening.signal });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  return shown && <EntryPreview key={shown.id} {...shown} />;
}
