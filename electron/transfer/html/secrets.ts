import type TurndownService from 'turndown';
import { asInlineSecret, asSecret } from '../markdown.ts';

// What begins with "mso" is Word's: hidden text, comments in the margin, and tracked deletions.
const SECRET_CLASS = /(?:^|\s)(?:secret|gm-?only|msoDel|MsoCommentReference)(?:\s|$)/i;
const UNSEEN_STYLE =
  /display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all|mso-element\s*:\s*comment/i;
const CELL = /^T[DH]$/;
const ROWS = /^T(?:R|HEAD|BODY|FOOT)$/;
/** Markdown has room for only one line in these. */
const ONE_LINE = /^(?:T[DH]|H[1-6])$/;

/** Whether a text that is not read as HTML holds a tag that may hide something. */
export const mayHoldSecretTag = (text: string): boolean =>
  /<[a-z][^<>]*(?:secret|gm-?only|data-visibility)/i.test(text);

export function isMarked(element: Element): boolean {
  return (
    SECRET_CLASS.test(element.getAttribute('class') ?? '') ||
    (element.getAttribute('data-visibility') || 'all') !== 'all' ||
    element.hasAttribute('hidden') ||
    UNSEEN_STYLE.test(element.getAttribute('style') ?? '')
  );
}

const around = ({ parentElement: parent }: Element): Element[] =>
  parent ? [parent, ...around(parent)] : [];

/** The cells of a hidden row are hidden one by one, and code cannot be hidden in part. */
function isSecret(element: Element): boolean {
  const { nodeName } = element;
  if (ROWS.test(nodeName)) return false;
  if (nodeName === 'PRE' || nodeName === 'CODE')
    return [element, ...Array.from(element.querySelectorAll('*'))].some(isMarked);
  return (
    isMarked(element) ||
    (CELL.test(nodeName) && around(element).some((one) => ROWS.test(one.nodeName) && isMarked(one)))
  );
}

/** Add these last: a hidden element is written by its usual rule, and then made a secret. */
export function addSecrets(service: TurndownService): void {
  const hidden = new WeakSet<Element>();
  service.addRule('secret', {
    filter: (node) => !hidden.has(node) && isSecret(node) && !around(node).some(isSecret),
    replacement(content, node, options) {
      hidden.add(node);
      const write = (text: string): string =>
        service.rules.forNode(node).replacement?.(text, node, options) ?? text;
      if (CELL.test(node.nodeName)) return write(asInlineSecret(content.trim()));
      const written = write(content);
      const isBlock = node.nodeName === 'LI' || written.includes('\n\n');
      if (!isBlock) return asInlineSecret(written.trim());
      return around(node).some(({ nodeName }) => ONE_LINE.test(nodeName))
        ? ` ${asInlineSecret(written.trim())} `
        : `\n\n${asSecret(written.trim())}\n\n`;
    },
  });
}
