// The words of a text as they stand on the page.
import type { Span } from '#shared/markdown/spans.ts';

/** Words that are drawn but stand nowhere in the block's own lines. */
export const NOT_TYPED = '[data-entry], .embed, .block, .maths, .citation, .back';

export function* textNodesIn(element: Element): Generator<Text> {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) yield walker.currentNode as Text;
}

/** Where a letter of a drawn block stands in its source: its words are found there one after the other. */
export function offsetIn(
  source: string,
  block: Element,
  { offsetNode, offset }: CaretPosition,
): number {
  let cursor = 0;
  for (const node of textNodesIn(block)) {
    const typed = !node.parentElement?.closest(NOT_TYPED) && node.data.trim() !== '';
    const isCaret = node === offsetNode;
    const passed =
      offsetNode.contains(node) && !isCaret ? offsetNode.childNodes[offset] : offsetNode;
    if (
      !isCaret &&
      passed &&
      (passed.contains(node) ||
        passed.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING)
    )
      break;
    for (const { 0: word, index } of typed ? node.data.matchAll(/[\p{L}\p{N}]+|\S/gu) : []) {
      const found = source.indexOf(word, cursor);
      if (found < 0) continue;
      if (isCaret && offset <= index + word.length) return found + Math.max(0, offset - index);
      cursor = found + word.length;
    }
    if (isCaret) break;
  }
  return cursor;
}

export function rangeIn(node: Text, { from, to }: Span): Range {
  const range = new Range();
  range.setStart(node, from);
  range.setEnd(node, to);
  return range;
}
