import type { ReactNode } from 'react';
import { formatNumber } from '#shared/text/numbers.ts';
import { type Binding, viewAs } from '#renderer/core/bindings.ts';
import { Labelled } from '#renderer/ui/layout.tsx';
import { BoundControl } from '#renderer/ui/form/BoundControl.tsx';

/** Shows what is left and stores what is spent, so that a full Web stays full when it is redesigned. */
export function RemainderField({
  label,
  spent,
  most,
}: {
  label: string;
  spent: Binding<number>;
  most: number;
}): ReactNode {
  const left = viewAs(
    spent,
    'left',
    (used) => Math.max(0, most - used),
    (value) => most - value,
  );
  return (
    <Labelled label={`${label}, of ${formatNumber(most)}`}>
      <BoundControl field={{ type: 'number', label, min: 0, max: most }} binding={left} />
    </Labelled>
  );
}
