import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { bindEntry } from '#renderer/core/bindings.ts';
import { asIs, useDraft } from '#renderer/core/useDraft.ts';
import { DraftEditor } from '#renderer/ui/markdown/MarkdownField.tsx';

export function Notes({ entry }: { entry: Entry }): ReactNode {
  const draft = useDraft(`Notes of ${entry.name}`, bindEntry<string>(entry, 'body'), asIs());
  return (
    <section className="notes" aria-label="Notes">
      <DraftEditor
        label="Notes"
        draft={draft}
        entryId={entry.id}
        placeholder="Write here. Type / to insert, or @ to link to an entry."
      />
    </section>
  );
}
