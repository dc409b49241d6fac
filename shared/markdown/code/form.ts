import type { TextContext } from '../context.ts';

/** What a form draws with. The result of each function is safe HTML. */
export interface Pen {
  context: TextContext;
  /** Text as it stands. */
  text(text: string): string;
  /** One line of Markdown, with its links and dice. */
  inline(markdown: string): string;
  blocks(markdown: string, tasks?: TextContext['tasks']): string;
  dice(formula: string, label: string): string;
  /** A click hands `value` to the feature that has this name in its `textActions`. Outside the app it is the label alone. */
  button(action: string, value: string, labelHtml: string): string;
}

/**
 * A kind of fence or code span that is drawn as something other than code: on screen, on paper,
 * for players and on the site alike. For players, its secrets are gone before it is drawn.
 */
export interface CodeForm {
  /** Matches the first word after a fence's backticks, in lower case. */
  fence?: RegExp;
  /** Matches the content of a code span. */
  span?: RegExp;
  /** Gives HTML in which all of the user's text went through the pen. Undefined leaves it as code. */
  draw(source: string, pen: Pen, name: string): string | undefined;
}
