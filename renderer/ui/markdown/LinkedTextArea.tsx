import { type ReactNode, useState } from 'react';
import { findLinks } from '#shared/markdown/links.ts';
import { sameOnceResolved, spelledWithNames } from '#shared/markdown/resolved.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import { useDraft } from '#renderer/core/useDraft.ts';
import { DraftProblem } from '../DraftProblem.tsx';
import { Prose } from './Prose.tsx';
import { useTextContext } from './useTextContext.ts';

interface Props {
  label: string;
  binding: Binding<string>;
  className?: string;
  placeholder?: string;
  /** Enter saves, and starts no new line. */
  oneParagraph?: boolean;
  /** Throws when the text may not be stored. */
  check?(text: string): string;
}

/** A plain box for a short text. Its links are typed by name, and can be followed while it is at rest. */
export function LinkedTextArea(props: Props): ReactNode {
  const { label, binding, className = '', oneParagraph, check = (text) => text } = props;
  const spelling = spelledWithNames(binding.value, useTextContext(binding.value)?.refs ?? {});
  // What was typed stays under the cursor when the core resolves a link in it.
  const [last, setLast] = useState<{ typed: string; sent: string }>();
  const draft = useDraft(label, binding, {
    format: (stored) => (last && sameOnceResolved(last.sent, stored) ? last.typed : spelling.typed),
    parse: (typed: string) => check(spelling.store(typed)),
  });
  return (
    <div className="field linked-text">
      <textarea
        {...draft.props}
        onKeyDown={(event) => {
          if (oneParagraph && event.key === 'Enter') event.preventDefault();
          draft.props.onKeyDown(event);
        }}
        onBlur={() => {
          draft.props.onBlur();
          setLast(undefined);
        }}
        onChange={({ target: { value } }) => {
          setLast({ typed: value, sent: spelling.store(value) });
          draft.change(value);
        }}
        aria-label={label}
        className={`input ${className}`}
        placeholder={props.placeholder}
        rows={1}
        value={draft.typed}
      />
      {!draft.state && findLinks(binding.value).length > 0 && (
        <Prose className={className} text={binding.value} />
      )}
      <DraftProblem state={draft.state} />
    </div>
  );
}
