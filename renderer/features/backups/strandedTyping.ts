// Typing that could not be saved lives only in the page. A copy in the tab's own storage
// outlasts a crash or a reload of that page, and goes when the tab does.
import { attempt } from 'es-toolkit';
import { onEvent } from '#renderer/core/connection.ts';
import { discardDraft, drafts, type DraftState, unsavedDrafts } from '#renderer/core/drafts.ts';
import { Signal } from '#renderer/core/signal.ts';

const KEY = 'unsaved typing';

interface Stranded {
  label: string;
  text: string;
}

/** What an earlier life of this page left unsaved. */
export const stranded = new Signal<Stranded[]>(JSON.parse(sessionStorage.getItem(KEY) ?? '[]'));

const textsOf = (states: DraftState[]): Stranded[] =>
  states.flatMap(({ label, typed }) => (typeof typed === 'string' ? { label, text: typed } : []));

function keepCopy(): void {
  const failing = textsOf(unsavedDrafts().filter(({ problem }) => problem));
  // Storage that is full must not stop the typing itself.
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify([...stranded.get(), ...failing])));
}

let campaignFile: string | undefined;

/** Another window can open another campaign. What was typed for the last one must not land in it. */
export function keepDraftsTo(file: string): void {
  const isOther = campaignFile !== undefined && campaignFile !== file;
  campaignFile = file;
  if (!isOther) return;
  const texts = textsOf(unsavedDrafts());
  for (const key of drafts.get().keys()) discardDraft(key);
  stranded.set([...stranded.get(), ...texts]);
}

// Before the screens go, since a control that goes away saves its draft.
onEvent((event) => {
  if (event.type === 'opened' && event.file) keepDraftsTo(event.file);
});
drafts.subscribe(keepCopy);
stranded.subscribe(keepCopy);
