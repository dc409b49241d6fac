import { useEffect, useMemo, useRef, useState } from 'react';
import { changesOnlyWords } from './onlyWords.ts';

/** A longer text takes too long to read again between two keystrokes. */
export const LONG_TEXT = 10_000;
const PAUSE_MS = 1000;

const pointersIn = (text: string): number => text.match(/\[\[#|\(picture:/g)?.length ?? 0;

/**
 * The text itself if it is short. A long one is as it was when a link or picture came, or when the
 * typing last paused after a change to more than words.
 */
export function useSettled(text: string): string {
  const [settled, settle] = useState(text);
  const atLastPause = useRef(text);
  useEffect(() => {
    const timer = setTimeout(() => {
      if (!changesOnlyWords(atLastPause.current, text)) settle(text);
      atLastPause.current = text;
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const pointers = useMemo(() => pointersIn(text), [text]);
  const settledPointers = useMemo(() => pointersIn(settled), [settled]);
  if (text !== settled && (text.length <= LONG_TEXT || pointers > settledPointers)) settle(text);
  return settled;
}
