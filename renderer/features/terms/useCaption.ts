// A sheet has hundreds of captions, so a few listeners on the page serve them all.
import { debounce } from 'es-toolkit';
import { useEffect, useState } from 'react';

/** What the shared components draw as captions. Any other text joins with `data-terms`. */
const CAPTION =
  '.caption, .flag label, .sheet-table th, [role=columnheader], abbr, .stat-block :is(.name, .chips li), [data-terms]';
/** Holds a control together with its captions. */
const FIELD = '.labelled, .flag, .tile, .line, .score, .pool, [role=columnheader], .breakdown';

const PAUSE = 450;

export interface Caption {
  /** What the pointer or the focus rests on. */
  anchor: Element;
  text: string;
}

/** `data-terms` may hold an abbreviation that the caption leaves out. */
const textOf = (caption: Element): string =>
  `${caption.textContent} ${caption.getAttribute('data-terms') ?? ''}`;

function pointedAt(target: Element): Caption | undefined {
  const anchor = target.closest(CAPTION);
  return anchor ? { anchor, text: textOf(anchor) } : undefined;
}

/** A control in a table has no caption beside it, but its own label names its column. */
function captionOf(anchor: Element): Caption {
  const field = anchor.closest(FIELD) ?? anchor.querySelector(':scope > .breakdown');
  const captions = field?.matches(CAPTION)
    ? [field]
    : [...(field?.querySelectorAll(CAPTION) ?? [])];
  const label = anchor.closest('.sheet-table') && anchor.ariaLabel;
  return { anchor, text: [label, ...captions.map(textOf)].join('\n') };
}

/** The caption that the pointer rests on, or that of the control which Tab has reached. */
export function useCaption(): Caption | undefined {
  const [caption, setCaption] = useState<Caption>();
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    const settle = debounce(setCaption, PAUSE, { signal: listening.signal });
    let pointed: Element | undefined;
    addEventListener(
      'pointermove',
      ({ target }) => {
        if (!(target instanceof Element)) return;
        const card = target.closest('.term-card');
        const next = pointedAt(target);
        if ((card ?? next?.anchor) === pointed) return;
        pointed = card ?? next?.anchor;
        if (card) settle.cancel();
        else settle(next);
      },
      options,
    );
    addEventListener(
      'keyup',
      ({ key, target }) => key === 'Tab' && target instanceof Element && settle(captionOf(target)),
      options,
    );
    function dismiss({ type, target }: Event): void {
      const isOnCard = target instanceof Element && target.closest('.term-card');
      if (type === 'pointerdown' && isOnCard) return;
      // Reaching a control or a caption may scroll to it, which must not call off its card.
      if (type !== 'scroll') settle.cancel();
      setCaption(undefined);
    }
    for (const type of ['keydown', 'pointerdown', 'scroll', 'hashchange'])
      addEventListener(type, dismiss, options);
    return () => listening.abort();
  }, []);
  return caption;
}
