import type { ReactNode } from 'react';
import type { Mage } from '../../../shared/rules/chivalry/mage.ts';
import { inOrder } from '../../../shared/rules/rows.ts';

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
    <select
      className="input"
      style={{ width: 'auto', maxWidth: 220 }}
      aria-label={label}
      value=""
      onChange={({ target }) => void onPick(target.value)}
    >
      <option value="">{label}…</option>
      {learnt.map(([id, { name }]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
