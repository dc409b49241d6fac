import { tokensOf } from './parser.ts';
import { spanOf } from './rules/positions.ts';
import { replaceSpans } from './spans.ts';

/** The text with one of its tasks, counted from 0, ticked or unticked. */
export const withTaskTicked = (text: string, index: number, done: boolean): string =>
  replaceSpans(
    text,
    tokensOf(text, 'task')
      .slice(index, index + 1)
      .map(spanOf),
    () => (done ? '[x]' : '[ ]'),
  );
