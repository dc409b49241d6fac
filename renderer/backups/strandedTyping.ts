// Typing that could not be saved lives only in the page. A copy in the tab's own storage
// outlasts a crash or a reload of that page, and goes when the tab does.
import { attempt } from 'es-toolkit';
import { drafts, unsavedDrafts } from '../core/drafts.ts';
import { Signal } from '../core/signal.ts';

const KEY = 'unsaved typing';

interface Stranded {
  label: string;
  text: string;
}

/** What an earlier life of this page left unsaved. */
export const stranded = new Signal<Stranded[]>(JSON.parse(sessionStorage.getItem(KEY) ?? '[]'));

function keepCopy(): void {
  const failing = unsavedDrafts()
    .filter(({ problem, typed }) => problem && typeof typed === 'string')
    .map(({ label, typed }) => ({ label, text: typed }));
  // Storage that is full must not stop the typing itself.
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify([...stranded.get(), ...failing])));
}

drafts.subscribe(keepCopy);
stranded.subscribe(keepCopy);
