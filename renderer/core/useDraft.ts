import { type KeyboardEvent, useEffect, useState } from 'react';
import type { Binding } from './bindings.ts';
import {
  canRetry,
  discardDraft,
  drafts,
  type DraftState,
  Editor,
  holdDraft,
  type Waiting,
} from './drafts.ts';
import { usePartOf } from './signal.ts';
import { complain, writing } from './writes.ts';

export interface Codec<Value, Typed> {
  format(value: Value): Typed;
  /** Throws, with the message for the user, when the text is no value. */
  parse(typed: Typed): Value;
  /** Saves on leaving or Enter, for text whose every prefix means something else, such as a date. */
  deferred?: boolean;
}

export interface Draft<Typed> {
  typed: Typed;
  state: DraftState | undefined;
  /** With `startsStep`, undo will stop just before this change. */
  change(typed: Typed, startsStep?: boolean): void;
  /** For the control itself. */
  props: {
    onBlur(): void;
    onKeyDown(event: KeyboardEvent): void;
    'aria-invalid': boolean;
    'data-saves': true;
    'data-mantine-stop-propagation': boolean;
  };
}

export function asIs<Value>(): Codec<Value, Value> {
  return { format: (value) => value, parse: (typed) => typed };
}

export function useDraftState(key: string): DraftState | undefined {
  return usePartOf(drafts, (all) => all.get(key));
}

/** Lets a control edit a stored value: it shows the draft while there is one, and saves as it changes. */
export function useDraft<Value, Typed>(
  label: string,
  binding: Binding<Value>,
  codec: Codec<Value, Typed>,
): Draft<Typed> {
  const { key } = binding;
  const state = useDraftState(key);
  const [session, setSession] = useState<Editor<Value, Typed>>();
  const current = state ?? session?.typedFor(binding.value);

  const isRefused = state?.problem !== undefined && !canRetry(state.problem);

  useEffect(() => () => void drafts.get().get(key)?.editor?.leave(), [key]);

  return {
    typed: current ? (current.typed as Typed) : codec.format(binding.value),
    state,
    change(typed, startsStep) {
      const editor =
        (drafts.get().get(key)?.editor as Editor<Value, Typed> | undefined) ??
        (current && session) ??
        new Editor(label, binding, codec.parse);
      setSession(editor);
      editor.type(typed, startsStep);
      if (!codec.deferred) void editor.save();
    },
    props: {
      onBlur() {
        void state?.editor?.save();
        setSession(undefined);
      },
      onKeyDown(event) {
        if (event.key === 'Enter') void state?.editor?.save();
        if (event.key === 'Escape' && isRefused) discardDraft(key);
      },
      'aria-invalid': state?.problem !== undefined,
      'data-saves': true,
      // The Escape that takes back refused text leaves the dialog open.
      'data-mantine-stop-propagation': isRefused,
    },
  };
}

/**
 * For a list that clicks change. Each click builds on the one before, even if that is not stored yet,
 * as during a long job.
 */
export function usePicks<Item>(
  label: string,
  binding: Binding<Item[] | undefined>,
  usual: Item[] = [],
): [Item[], (items: Item[]) => void] {
  const { typed, change } = useDraft(label, binding, {
    format: (items) => items ?? usual,
    parse: (items) => items,
  });
  return [typed, (items) => change(items, true)];
}

const UNENTERED: Codec<string, string> = {
  format: () => '',
  parse: (text) => text.trim(),
  deferred: true,
};

/**
 * For a box whose text becomes a new row. Leaving the screen or quitting adds it, as `enter` does.
 * `add` must send its write before it awaits anything: a page that is closing gets no more answers.
 */
export function useNewText(
  label: string,
  key: string,
  add: (text: string) => Promise<unknown>,
): Draft<string> & { enter(instead?: typeof add): Promise<void> } {
  const draft = useDraft(label, { key, value: '', save: add }, UNENTERED);
  return {
    ...draft,
    // An empty box holds nothing to save.
    change: (text) => (text === '' ? discardDraft(key) : draft.change(text)),
    async enter(instead = add) {
      // Not `draft.typed`, which a second call before the next drawing would add again.
      const text = (drafts.get().get(key)?.typed as string | undefined)?.trim() ?? '';
      // The box is free for the next row at once, and gets this one back if it is refused.
      discardDraft(key);
      try {
        if (text !== '') await writing(instead(text));
      } catch (error) {
        complain(error);
        draft.change([text, drafts.get().get(key)?.typed].join(' ').trim());
      }
    },
  };
}

/** Like `useState`, for what waits for a button. It is a draft unless it is undefined. */
export function useWaiting<Typed>(
  waiting: Waiting,
): [Typed | undefined, (typed: Typed | undefined) => void] {
  return [
    useDraftState(waiting.key)?.typed as Typed | undefined,
    (typed) => (typed === undefined ? discardDraft(waiting.key) : holdDraft(waiting, typed)),
  ];
}

/** The same for one box, which holds no draft while it is `blank`. */
export function useWaitingText<Blank extends '' | undefined>(
  waiting: Waiting,
  blank: Blank,
): [string | Blank, (text: string | Blank) => void] {
  const [typed, keep] = useWaiting<string>(waiting);
  return [typed ?? blank, (text) => keep(text === blank ? undefined : text)];
}
