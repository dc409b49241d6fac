import type { ReactNode } from 'react';
import type { Binding } from '../core/bindings.ts';
import { TextArea } from '../ui/fields.tsx';

export function MarkdownField(props: {
  label: string;
  binding: Binding<string>;
  placeholder?: string;
}): ReactNode {
  return <TextArea {...props} />;
}
