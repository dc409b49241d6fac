import { type ReactNode, useEffect, useState } from 'react';
import { KINDS } from '#shared/model/kinds.ts';
import { useRead } from '#renderer/core/reads.ts';
import { RealmLevel } from '#renderer/ui/RealmLevel.tsx';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';

const DELAY_MS = 350;
const [WIDTH, HEIGHT, GAP] = [340, 240, 6];
const PREVIEW_LENGTH = 1200;

function Preview({ id, box }: { id: number; box: DOMRect }): ReactNode {
  const { data: entry } = useRead('entry.get', { id });
  if (!entry) return null;
  const left = Math.min(box.left, innerWidth - WIDTH - GAP);
  const place =
    box.bottom + HEIGHT < innerHeight
      ? { top: box.bottom + GAP }
      : { bottom: innerHeight - box.top + GAP };
  return (
    <div role="tooltip" className="card stack tight entry-preview" style={{ left, ...place }}>
      <h2>{entry.name}</h2>
      <div className="muted small">
        {[KINDS[entry.kind].name, ...entry.path.map(({ name }) => name)].join(' · ')}{' '}
        {entry.realm && <RealmLevel id={entry.realm.id} />}
      </div>
      <Prose text={entry.body.slice(0, PREVIEW_LENGTH)} />
    </div>
  );
}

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
  return shown && <Preview key={shown.id} {...shown} />;
}
