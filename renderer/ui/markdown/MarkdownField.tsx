import type { ReactNode } from 'react';
import type { Binding } from '#renderer/core/bindings.ts';
import { asIs, useDraft } from '#renderer/core/useDraft.ts';
import { DraftProblem } from '../DraftProblem.tsx';
import { onDemand, useLoaded } from '../onDemand.tsx';
import type { EditorProps } from './editor/Editor.tsx';
import { Prose } from './Prose.tsx';
import { LONG_TEXT } from './useSettled.ts';

const Editor = onDemand(async () => (await import('./editor/Editor.tsx')).Editor);

/** The text can be read before the editor's code has come, and looks the same. */
export function DraftEditor({ compact, ...props }: EditorProps & { compact?: boolean }): ReactNode {
  const loaded = useLoaded([Editor]);
  return (
    <div className={compact ? 'field markdown-field compact' : 'field markdown-field'}>
      {loaded ? (
        <Editor {...props} />
      ) : (
        <Prose text={props.draft.typed.slice(0, LONG_TEXT)} entryId={props.entryId} />
      )}
      <DraftProblem state={props.draft.state} />
    </div>
  );
}

export function MarkdownField({
  label,
  binding,
  placeholder,
}: {
  label: string;
  binding: Binding<string>;
  placeholder?: string;
}): ReactNode {
  return (
    <DraftEditor
      compact
      label={label}
      placeholder={placeholder}
      draft={useDraft(label, binding, asIs())}
    />
  );
}
