import { lazy, type ReactNode, Suspense } from 'react';
import type { Binding } from '../core/bindings.ts';
import { asIs, useDraft } from '../core/useDraft.ts';
import { DraftProblem } from '../ui/DraftProblem.tsx';
import type { EditorProps } from './editor/Editor.tsx';
import './writing.css';

const Editor = lazy(() => import('./editor/Editor.tsx'));

export function DraftEditor({ compact, ...props }: EditorProps & { compact?: boolean }): ReactNode {
  return (
    <div className={compact ? 'field markdown-field compact' : 'field markdown-field'}>
      <Suspense fallback={<div style={{ height: compact ? 31 : 113 }} />}>
        <Editor {...props} />
      </Suspense>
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
