import { type ReactNode, useMemo } from 'react';
import type { Card } from '#shared/features/boards/commands.ts';
import { ActionSelect } from '#renderer/ui/ActionSelect.tsx';
import { nameOf } from './elements.ts';

interface Props {
  label: string;
  cards: Card[];
  onPick(card: Card): unknown;
}

/** Reaches any card by its name, even one that is out of view. */
export function CardChoice({ label, cards, onPick }: Props): ReactNode {
  const options = useMemo(
    () =>
      cards.map((card, index) => (
        <option key={card.id} value={index}>
          {nameOf(card)}
        </option>
      )),
    [cards],
  );
  return (
    <ActionSelect
      label={label}
      style={{ width: 150 }}
      onPick={(index) => onPick(cards[Number(index)] as Card)}
    >
      {options}
    </ActionSelect>
  );
}
