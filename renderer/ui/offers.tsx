// An entry's page draws no empty part. A part offers itself on the page's "Add" line instead.
import {
  type ComponentProps,
  createContext,
  type ReactNode,
  use,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { createPortal } from 'react-dom';
import { Signal, useSignal } from '#renderer/core/signal.ts';
import { useDraftState } from '#renderer/core/useDraft.ts';
import { AddBox, addBoxKey } from './AddBox.tsx';
import { Card } from './layout.tsx';
import { LinkButton } from './LinkButton.tsx';

/** The element of the "Add" line, on a page that has one. */
export const OfferLine = createContext(new Signal<HTMLElement | null>(null));

/** For each offer on a line, where its part stands on the page. */
const origins = new WeakMap<Element, Element>();

/** Puts a control on the "Add" line. Offers keep the order of their parts, whichever comes first. */
export function Offer({ children }: { children: ReactNode }): ReactNode {
  const line = useSignal(use(OfferLine));
  const origin = useRef<HTMLSpanElement>(null);
  const offer = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const [here, holder] = [origin.current, offer.current];
    if (!line || !here || !holder) return;
    origins.set(holder, here);
    const next = [...line.children].find(
      (other) =>
        origins.get(other)?.compareDocumentPosition(here) === Node.DOCUMENT_POSITION_PRECEDING,
    );
    line.insertBefore(holder, next ?? null);
  }, [line]);
  return (
    <span ref={origin} hidden>
      {line && createPortal(<span ref={offer}>{children}</span>, line)}
    </span>
  );
}

interface ButtonProps {
  /** On the line, as in "event". */
  text: string;
  /** The whole of it, as in "Add an event". */
  label?: string;
  onClick(): unknown;
}

export function OfferButton({ text, label = `Add ${text}`, onClick }: ButtonProps): ReactNode {
  return (
    <Offer>
      <LinkButton aria-label={label} onClick={onClick}>
        {text}
      </LinkButton>
    </Offer>
  );
}

type ListProps = ComponentProps<typeof Card> &
  Omit<ComponentProps<typeof AddBox>, 'autoFocus'> & { isEmpty: boolean };

/** A list over the box that adds to it. While it is empty, it waits on the "Add" line. */
export function OfferedList({ title, tools, isEmpty, children, ...box }: ListProps): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const hasDraft = useDraftState(addBoxKey(box)) !== undefined;
  if (isEmpty && !isAsked && !hasDraft)
    return (
      <OfferButton text={box.noun} label={`Add a ${box.noun}`} onClick={() => setAsked(true)} />
    );
  return (
    <Card title={title} tools={tools}>
      {children}
      <AddBox {...box} autoFocus={isAsked} />
    </Card>
  );
}
