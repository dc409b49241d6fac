import { Tooltip } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { termsIn, termsOf } from '#shared/features/terms/find.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { Definition } from './Definition.tsx';
import { type Caption, useCaption } from './useCaption.ts';

const MOST_ON_A_CARD = 5;
const CARD_ID = 'term-card';

function Card({ anchor, text }: Caption): ReactNode {
  const system = anchor.closest<HTMLElement>('[data-system]')?.dataset.system;
  const systems = (useSystems() ?? []).filter(({ id }) => !system || id === system);
  // Where no game is in question, "Link" or "Range" is just a word.
  const terms = termsIn(text, termsOf(systems), { byName: !!system }).slice(0, MOST_ON_A_CARD);
  const isShown = terms.length > 0 && anchor.isConnected;
  useEffect(() => {
    if (!isShown || anchor.hasAttribute('aria-describedby')) return undefined;
    anchor.setAttribute('aria-describedby', CARD_ID);
    return () => anchor.removeAttribute('aria-describedby');
  }, [anchor, isShown]);
  if (!isShown) return null;
  const { left, top, width, height } = anchor.getBoundingClientRect();
  // A calculator would open behind a dialog.
  const linked = !anchor.closest('[aria-modal]');
  const definitions = (
    <dl id={CARD_ID}>
      {terms.map((term) => (
        <Definition key={`${term.game} ${term.name}`} term={term} linked={linked} />
      ))}
    </dl>
  );
  return (
    <Tooltip
      opened
      label={definitions}
      position="top-start"
      offset={2}
      zIndex={400}
      classNames={{ tooltip: 'term-card' }}
    >
      <span style={{ position: 'fixed', left, top, width, height, pointerEvents: 'none' }} />
    </Tooltip>
  );
}

/** Explains the game terms of whichever caption is hovered or focused. */
export function TermCard(): ReactNode {
  const caption = useCaption();
  return caption && <Card key={caption.text} {...caption} />;
}
