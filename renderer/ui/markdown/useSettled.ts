import { useEffect, useState } from 'react';

/** A longer text takes too long to read again between two keystrokes. */
export const LONG_TEXT = 10_000;
const PAUSE_MS = 1000;

const pointersIn = (text: string): number => text.match(/\[\[#|\(picture:/g)?.length ?? 0;

/** The text itself if it is short, or else as it was when the typing last paused or a link or picture came. */
export function useSettled(text: string): string {
  const [settled, settle] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => settle(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  if (text !== settled && (text.length <= LONG_TEXT || pointersIn(text) > pointersIn(settled)))
    settle(text);
  return settled;
}
