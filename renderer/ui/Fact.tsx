import { type ReactNode, useState } from 'react';
import { InPlace, useHasDraft } from './InPlace.tsx';
import { OfferButton } from './offers.tsx';

/** A line of an entry's details: a caption, and what stands beside it. */
export function FactRow({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="fact">
      <div className="caption">{label}</div>
      <div>{children}</div>
    </div>
  );
}

interface Props {
  label: string;
  /** Its name on the "Add" line, where that is not the label in small letters. */
  offer?: string;
  /** The value as it reads. Without one, the detail waits on the "Add" line. */
  shown: ReactNode;
  bindings?: { key: string }[];
  children: ReactNode;
}

/** A detail that is edited in place. */
export function Fact({ label, offer = label.toLowerCase(), ...value }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const hasDraft = useHasDraft(value.bindings);
  if (!value.shown && !isOpen && !hasDraft)
    return <OfferButton text={offer} onClick={() => setOpen(true)} />;
  return (
    <FactRow label={label}>
      <InPlace
        {...value}
        label={label}
        startsOpen={isOpen}
        onOpen={() => setOpen(true)}
        onClose={() => setOpen(false)}
      />
    </FactRow>
  );
}
