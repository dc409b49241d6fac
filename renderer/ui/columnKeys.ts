import type { KeyboardEvent } from 'react';
import { pressedAmong } from './shortcuts.tsx';

/** In a table, Enter and the arrows move up and down a column of boxes, as in a spreadsheet. */
export function moveInColumn(event: KeyboardEvent<HTMLElement>): void {
  const direction = pressedAmong(event, { nextBox: 1, previousBox: -1 });
  const cell = event.currentTarget.closest('td');
  if (!direction || !cell) return;
  const column = [
    ...(cell
      .closest('tbody')
      ?.querySelectorAll<HTMLElement>(`td:nth-child(${cell.cellIndex + 1}) input`) ?? []),
  ];
  column[column.indexOf(event.currentTarget) + direction]?.focus();
  event.preventDefault();
}
