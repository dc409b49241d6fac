import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import type { EditorState } from '@codemirror/state';
import type { Span } from '#shared/markdown/spans.ts';
import { WORD_IN_TEXT } from '#shared/text/fold.ts';
import { dictionaryForm, wordsToCheck } from '#shared/markdown/spelling.ts';
import { ask } from '#renderer/core/connection.ts';
import { act } from '#renderer/core/writes.ts';
import { askDictionary } from './english.ts';
import { misspeltAmong } from './misspelt.ts';

const MAX_CORRECTIONS = 6;

function wordAt({ doc }: EditorState, position: number): Span | undefined {
  const line = doc.lineAt(position);
  // Underscores around a word are its emphasis.
  return wordsToCheck(line.text.replaceAll('_', ' '))
    .map(({ from, to }) => ({ from: line.from + from, to: line.from + to }))
    .find(({ from, to }) => from <= position && position <= to);
}

/** Only when it is asked for, by Ctrl+Space or a right click. */
export async function completeSpelling({
  state,
  pos,
  explicit,
}: CompletionContext): Promise<CompletionResult | null> {
  const span = explicit && wordAt(state, pos);
  if (!span || /(?:\[\[|@)[^\]]*$/.test(state.sliceDoc(Math.max(0, span.from - 2), span.from)))
    return null;
  const word = state.sliceDoc(span.from, span.to);
  if ((await misspeltAmong([word])).size === 0) return null;
  const [hits, { words }] = await Promise.all([
    ask('search', { text: word, namesOnly: true, limit: 12 }),
    ask('spelling.get', {}),
  ]);
  const own = [...hits.flatMap(({ name }) => name.match(WORD_IN_TEXT) ?? []), ...words];
  const corrections = await askDictionary({ correct: word, own });
  return {
    ...span,
    filter: false,
    options: [
      ...corrections.slice(0, MAX_CORRECTIONS).map((label) => ({ label })),
      {
        label: 'Add to dictionary',
        apply: () => void act('spelling.add', { word: dictionaryForm(word) }),
      },
    ],
  };
}
