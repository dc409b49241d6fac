import type { ReactNode } from 'react';
import type { Mage } from '#shared/rules/systems/chivalry/mage.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { ActionSelect } from '#renderer/ui/ActionSelect.tsx';

interface Props {
  label: string;
  mage: Mage;
  onPick(spellId: string): unknown;
}

/** Offers the spells that the mage has fully learnt. */
export function AddSpell({ label, mage, onPick }: Props): ReactNode {
  const learnt = inOrder(mage.spells).filter(([, spell]) => spell.learnt);
  if (learnt.length === 0) return null;
  return (
    <ActionSelect label={label} style={{ width: 'auto', maxWidth: 220 }} onPick={onPick}>
      {learnt.map(([id, { name }]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </ActionSelect>
  );
}
