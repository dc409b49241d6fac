// Back and a return to a tab put the reader where they were. Screens are drawn anew, so an element
// is known by its position under the pane.

type Trail = number[];

/** An end of a selection. It is known by its text, because an editor's elements change with the focus. */
interface Caret {
  text: string;
  /** How many nodes with the same text come before it. */
  skipped: number;
  offset: number;
}

interface Place {
  scrolls: Map<string, { trail: Trail; top: number; left: number }>;
  focus?: { trail: Trail; text: string | null };
  selection?: [Caret, Caret];
}

/** A screen arrives in parts, so its place is put back after each, until this long has passed. */
const SETTLE_MS = 2000;
const USER_EVENTS = ['wheel', 'pointerdown', 'keydown'];

const places = new Map<string, Place>();

export const forgetPlaces = (): void => places.clear();

function trailOf(root: Node, node: Node): Trail {
  const parent = node.parentNode;
  if (node === root || !parent) return [];
  return [...trailOf(root, parent), [...parent.childNodes].indexOf(node as ChildNode)];
}

const nodeAt = (root: Node, trail: Trail): Node | undefined =>
  trail.reduce<Node | undefined>((node, index) => node?.childNodes[index], root);

function nodesSaying(root: Node, text: string): Node[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode())
    if (walker.currentNode.nodeValue === text) found.push(walker.currentNode);
  return found;
}

function restoreSelection(root: Node, [start, end]: [Caret, Caret]): void {
  const [from, to] = [start, end].map(({ text, skipped }) => nodesSaying(root, text)[skipped]);
  if (from && to) getSelection()?.setBaseAndExtent(from, start.offset, to, end.offset);
}

function restore(root: HTMLElement, { scrolls, focus, selection }: Place): void {
  for (const { trail, top, left } of scrolls.values()) {
    const element = nodeAt(root, trail);
    if (element instanceof Element) element.scrollTo({ top, left, behavior: 'instant' });
  }
  if (selection) restoreSelection(root, selection);
  const link = focus && nodeAt(root, focus.trail);
  const isFree = document.activeElement === document.body;
  if (isFree && link instanceof HTMLAnchorElement && link.textContent === focus?.text)
    link.focus({ preventScroll: true });
}

function caretAt(root: Node, node: Node | null, offset: number): Caret | undefined {
  if (!(node instanceof Text) || !root.contains(node)) return undefined;
  return { text: node.data, skipped: nodesSaying(root, node.data).indexOf(node), offset };
}

function selectionIn(root: Node): Place['selection'] {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const start = caretAt(root, selection.anchorNode, selection.anchorOffset);
  const end = caretAt(root, selection.focusNode, selection.focusOffset);
  return start && end && [start, end];
}

/** Puts back the place that is known by this key, and follows it until the result is called. */
export function keepPlace(root: HTMLElement, key: string): () => void {
  const known = places.get(key);
  const place: Place = known ?? { scrolls: new Map() };
  places.set(key, place);

  let isSettling = known !== undefined;
  const arrivals = new MutationObserver(() => restore(root, place));
  function settle(): void {
    isSettling = false;
    arrivals.disconnect();
  }
  const timer = setTimeout(settle, SETTLE_MS);
  if (known) {
    restore(root, known);
    arrivals.observe(root, { childList: true, subtree: true });
  }

  function noteScroll({ target }: Event): void {
    if (isSettling || !(target instanceof Element)) return;
    const trail = trailOf(root, target);
    place.scrolls.set(trail.join(), { trail, top: target.scrollTop, left: target.scrollLeft });
  }
  function noteFocus({ target }: Event): void {
    if (!(target instanceof HTMLAnchorElement)) place.focus = undefined;
    else place.focus = { trail: trailOf(root, target), text: target.textContent };
  }
  const noteSelection = (): void => void (place.selection = selectionIn(root));

  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  for (const type of USER_EVENTS) window.addEventListener(type, settle, options);
  root.addEventListener('scroll', noteScroll, options);
  root.addEventListener('focusin', noteFocus, options);
  root.addEventListener('pointerup', noteSelection, options);
  root.addEventListener('keyup', noteSelection, options);
  return () => {
    settle();
    clearTimeout(timer);
    listening.abort();
  };
}
