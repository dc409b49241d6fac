import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { type Charged, chargedSheet } from '#shared/rules/systems/solar/charged.ts';
import { SOLAR } from '#shared/rules/systems/solar/psychic.ts';
import { Lasting } from '#renderer/ui/sheet/Remaining.tsx';
import { partOf, useSheet } from '#renderer/ui/sheet/useSheet.ts';

export function ChargedSection({ entry }: { entry: Entry }): ReactNode {
  return (
    <Lasting
      title="Psychic charges"
      noun="charge"
      list={partOf<Charged['charges']>(useSheet(entry, SOLAR, chargedSheet), 'charges')}
      empty="Nothing lies on it now. Have a psychic use Anchor or Expand Space, and name this as the item to charge."
      columns={[
        { label: 'Power', cell: ({ power }) => power },
        { label: 'Pounds', key: 'pounds' },
      ]}
    />
  );
}
