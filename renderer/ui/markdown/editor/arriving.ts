import type { EditorView } from '@codemirror/view';
import { Refusal } from '#shared/refusal.ts';
import { arrivals } from '#renderer/core/drafts.ts';
import { complain, writing } from '#renderer/core/writes.ts';

const LEFT = 'You left the text before what you pasted or dropped was in. Put it in again.';

/** Puts each source into a text once it has been made into Markdown. Closing the campaign waits for that. */
export function bringInto<Source>(
  view: EditorView,
  sources: Source[],
  markdownOf: (source: Source) => Promise<string>,
  put: (view: EditorView, markdown: string) => void,
): void {
  async function bring(): Promise<void> {
    for (const source of sources) {
      const markdown = await markdownOf(source);
      // An editor that has left the page would drop it without a word.
      if (!view.dom.isConnected) throw new Refusal(LEFT);
      put(view, markdown);
    }
  }
  const arrival = writing(bring())
    .catch(complain)
    .finally(() => arrivals.delete(arrival));
  arrivals.add(arrival);
}
