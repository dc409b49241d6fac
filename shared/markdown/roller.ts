// Reads the code spans of the Dice Roller plugin, such as `dice: 2d6|text(Damage)` and `dice: [[Inn^guests]]`.
import { markdown } from './parser.ts';

export const DICE_ROLLER = /^dice(?:-mod|[+-])?:(?=.{0,500}$)/;
const LABEL = /\|text\((.*)\)/;
/** These say how the plugin shows a roll. */
const DISPLAY =
  /\|(?:no)?(?:dice|render|form|avg|none|paren|round|floor|ceil|signed|xy|lookup=[^|]*)(?=\||$)/g;
const MARKDOWN_LINK = /\[[^[\]]*\]\(<?([^<>]*?)>?\)(?=\||$)/;
const TABLE = /^([^[]*)\[\[([^[\]|#^]*)#?(\^?[^[\]|]*)[^[\]]*\]\](?:\|(.+))?/;

export interface Roller {
  /** All that follows `dice:`. */
  source: string;
  /** With a table, how many times to roll on it. */
  formula: string;
  label?: string;
  /** `note` is empty for the text's own entry. */
  table?: { note: string; anchor?: string; column?: string };
}

export function readRoller(code: string): Roller {
  const source = code.replace(DICE_ROLLER, '').trim();
  const label = LABEL.exec(source)?.[1];
  const bare = source
    .replace(LABEL, '')
    .replace(DISPLAY, '')
    .trim()
    .replace(MARKDOWN_LINK, (_, address: string) => `[[${markdown.normalizeLinkText(address)}]]`);
  const [, times, note = '', anchor, column] = TABLE.exec(bare) ?? [];
  if (times === undefined) return { source, formula: bare, label };
  const formula = times.trim().replace(/d$/, '') || '1';
  return {
    source,
    formula,
    label,
    table: { note: note.trim(), anchor: anchor || undefined, column },
  };
}
