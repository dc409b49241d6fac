import { useDebouncedValue } from '@mantine/hooks';

/** A longer text takes too long to read again between two keystrokes. */
export const LONG_TEXT = 10_000;
const PAUSE_MS = 1000;

/** The text itself if it is short, or else as it was when the typing last paused. */
export function useSettled(text: string): string {
  const [paused] = useDebouncedValue(text, PAUSE_MS);
  return text.length > LONG_TEXT ? paused : text;
}
