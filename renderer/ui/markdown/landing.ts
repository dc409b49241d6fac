import { useEffect, useEffectEvent } from 'react';
import { Signal, useSignal } from '#renderer/core/signal.ts';

/** The heading or block that was asked for, until its entry's notes are on screen. */
export const wantedSpot = new Signal<{ entryId: number; key: string } | null>(null);

export function landOn(text: Element | null, key: string): void {
  const spots = [
    ...(text?.querySelectorAll<HTMLElement>(`[data-landing="${CSS.escape(key)}"]`) ?? []),
  ];
  const spot = spots.find((each) => !each.closest('.embed')) ?? spots[0];
  if (!spot) return;
  for (
    let fold = spot.closest('details');
    fold;
    fold = fold.parentElement?.closest('details') ?? null
  )
    fold.open = true;
  spot.tabIndex = -1;
  spot.focus({ preventScroll: true });
  spot.scrollIntoView();
  spot.animate({ backgroundColor: ['rgb(255 208 0 / 35%)', 'transparent'] }, 2000);
}

/** Heeds the heading or block that a clicked link names. True if the link stays within its text. */
export function clickOnSpot(event: Pick<MouseEvent, 'target' | 'preventDefault'>): boolean {
  const link = (event.target as Element).closest<HTMLElement>('[data-spot]');
  const { spot: key, entry } = link?.dataset ?? {};
  if (!link || !key) return false;
  if (entry) wantedSpot.set({ entryId: Number(entry), key });
  else {
    event.preventDefault();
    landOn(link.closest('.prose'), key);
  }
  return !entry;
}

/** Calls `land` with the spot that is wanted in an entry's notes. Give the entry once they are drawn. */
export function useWantedSpot(entryId: number | undefined, land: (key: string) => void): void {
  const wanted = useSignal(wantedSpot);
  const arrive = useEffectEvent(land);
  useEffect(() => {
    if (!wanted || wanted.entryId !== entryId) return undefined;
    // After the page has scrolled to its top for the new entry.
    const frame = requestAnimationFrame(() => {
      arrive(wanted.key);
      wantedSpot.set(null);
    });
    return () => cancelAnimationFrame(frame);
  }, [wanted, entryId]);
}
