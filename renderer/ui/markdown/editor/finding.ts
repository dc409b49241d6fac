import {
  closeSearchPanel,
  findNext,
  findPrevious,
  getSearchQuery,
  openSearchPanel,
  search,
  searchPanelOpen,
  SearchQuery,
  setSearchQuery,
} from '@codemirror/search';
import { EditorState, type Extension, Text } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { HASH_PATTERN } from '#shared/model/pictureHash.ts';
import { spansMatching } from '#shared/markdown/spans.ts';
import { NOT_TYPED, rangeIn, textNodesIn } from './drawnText.ts';

const SCOPE = 'editor search-panel';
const UNSEEN = new RegExp(String.raw`(?<=\[\[)#\d+|picture:${HASH_PATTERN}`, 'g');
const LONGEST_UNSEEN = 80;

/** The id of a link and the address of a picture are never shown, and a replacement would break them. */
function isSeen(_match: string, state: EditorState, from: number, to: number): boolean {
  const start = Math.max(0, from - LONGEST_UNSEEN);
  return !spansMatching(state.sliceDoc(start, to + LONGEST_UNSEEN), UNSEEN).some(
    (span) => start + span.from < to && start + span.to > from,
  );
}

const onlyWhatIsSeen = EditorState.transactionFilter.of((transaction) => {
  if (!transaction.effects.some((effect) => effect.is(setSearchQuery))) return transaction;
  const {
    search: words,
    replace,
    caseSensitive,
    literal,
    regexp,
    wholeWord,
  } = getSearchQuery(transaction.state);
  const query = new SearchQuery({
    search: words,
    replace,
    caseSensitive,
    literal,
    regexp,
    wholeWord,
    test: isSeen,
  });
  return [transaction, { effects: setSearchQuery.of(query) }];
});

const found = new Highlight();
CSS.highlights.set('found', found);

/** The search marks its matches only in open lines, so those in drawn blocks are marked on the page. */
const markingDrawnMatches = EditorView.updateListener.of(({ view, state, startState }) => {
  if (searchPanelOpen(startState)) found.clear();
  const query = getSearchQuery(state);
  if (!searchPanelOpen(state) || !query.valid) return;
  for (const node of textNodesIn(view.contentDOM)) {
    if (!node.parentElement?.closest('.drawn') || node.parentElement.closest(NOT_TYPED)) continue;
    const matches = query.getCursor(Text.of([node.data]));
    for (let match = matches.next(); !match.done; match = matches.next())
      found.add(rangeIn(node, match.value));
  }
});

export const finding: Extension = [
  search({
    top: true,
    literal: true,
    scrollToMatch: (range) => EditorView.scrollIntoView(range, { y: 'center' }),
  }),
  onlyWhatIsSeen,
  markingDrawnMatches,
  EditorState.phrases.of({
    next: 'Next',
    previous: 'Previous',
    'match case': 'Match case',
    regexp: 'Pattern',
    'by word': 'Whole words',
    replace: 'Replace',
    'replace all': 'Replace all',
    close: 'Close the search',
  }),
  keymap.of([
    { key: 'Mod-f', run: openSearchPanel, scope: SCOPE },
    { key: 'F3', run: findNext, shift: findPrevious, scope: SCOPE },
    // The `stopPropagation` option would hold for every binding of Escape, and not only for this one.
    {
      scope: SCOPE,
      any(view, event) {
        const closes = event.key === 'Escape' && closeSearchPanel(view);
        if (closes) event.stopPropagation();
        return closes;
      },
    },
  ]),
];
