import type { EditorView } from '@codemirror/view';
import { Refusal } from '#shared/refusal.ts';
import { writing } from '#renderer/core/writes.ts';

/** Waits for what is to go into a text. An editor that has left the page would drop it without a word. */
export async function arrivingIn<Value>(view: EditorView, work: Promise<Value>): Promise<Value> {
  const value = await writing(work);
  if (view.dom.isConnected) return value;
  throw new Refusal('You left the text before what you pasted or dropped was in. Put it in again.');
}
