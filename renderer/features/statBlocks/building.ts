import { campaignSignal, useSignal } from '#renderer/core/signal.ts';

/** The sheets whose builders are open, so that one stays open through a look at another entry. */
const open = campaignSignal<{ id: number; system: string }[]>([]);

export function setBuilding(id: number, system: string, isOpen: boolean): void {
  const others = open.get().filter((sheet) => sheet.id !== id || sheet.system !== system);
  open.set(isOpen ? [...others, { id, system }] : others);
}

/** The systems whose builders are open on an entry. */
export function useBuilding(id: number): string[] {
  return useSignal(open).flatMap((sheet) => (sheet.id === id ? sheet.system : []));
}
