import type { ReactNode } from 'react';
import type { Binding } from '#renderer/core/bindings.ts';
import { asIs, useDraft } from '#renderer/core/useDraft.ts';
import { DraftProblem } from '../DraftProblem.tsx';
import { onDemand } from '../onDemand.tsx';
import type { EditorProps } from './editor/Editor.tsx';
import './markdown.css';

const Editor = onDemand(async () => (await import('./editor/Editor.tsx')).Editor);

export function DraftEditor({ compact, ...props }: EditorProps & { compact?: boolean }): ReactNode {
  return (
    <div className={compact ? 'field markdown-field compact' : 'field markdown-field'}>
      <Editor {...props} />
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
