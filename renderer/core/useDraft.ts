import { type KeyboardEvent, useEffect, useState, useSyncExternalStore } from 'react';
import type { Binding } from './bindings.ts';
import { drafts, type DraftState, Editor } from './drafts.ts';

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
  };
}

export function asIs<Value>(): Codec<Value, Value> {
  return { format: (value) => value, parse: (typed) => typed };
}

/** Lets a control edit a stored value: it shows the draft while there is one, and saves as it changes. */
export function useDraft<Value, Typed>(
  label: string,
  binding: Binding<Value>,
  codec: Codec<Value, Typed>,
): Draft<Typed> {
  const { key } = binding;
  const state = useSyncExternalStore(drafts.subscribe, () => drafts.get().get(key));
  const [session, setSession] = useState<Editor<Value, Typed>>();
  const current = state ?? session?.typedFor(binding.value);

  useEffect(
    () => () => {
      const left = drafts.get().get(key);
      void left?.editor.save().then(() => {
        if (drafts.get().get(key)?.problem?.kind === 'invalid') left.editor.discard();
      });
    },
    [key],
  );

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
        void state?.editor.save();
        setSession(undefined);
      },
      onKeyDown(event) {
        if (event.key === 'Enter') void state?.editor.save();
        if (event.key === 'Escape' && state?.problem?.kind === 'invalid') state.editor.discard();
      },
      'aria-invalid': state?.problem !== undefined,
      'data-saves': true,
    },
  };
}
