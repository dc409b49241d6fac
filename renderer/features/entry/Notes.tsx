import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { bindEntry } from '#renderer/core/bindings.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { asIs, useDraft } from '#renderer/core/useDraft.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { wantedSpot } from '#renderer/ui/markdown/landing.ts';
import { DraftEditor } from '#renderer/ui/markdown/MarkdownField.tsx';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';

/** With `capped`, long notes scroll so that the sheet under them stays in reach. */
export function Notes({ entry, capped }: { entry: Entry; capped: boolean }): ReactNode {
  const draft = useDraft(`Notes of ${entry.name}`, bindEntry<string>(entry, 'body'), asIs());
  const [mode, setMode] = useState<'read' | 'write' | 'asked'>(
    draft.typed === '' ? 'write' : 'read',
  );
  // Headings are landed on in the text as it reads.
  const wanted = useSignal(wantedSpot);
  const [heeded, setHeeded] = useState(wanted);
  if (wanted !== heeded) {
    setHeeded(wanted);
    if (wanted?.entryId === entry.id) setMode('read');
  }
  if (mode === 'read' && (draft.typed === '' || draft.state?.problem)) setMode('write');
  const reading = mode === 'read';
  return (
    <Card
      title="Notes"
      tools={
        draft.typed !== '' && (
          <Button
            size="compact-xs"
            variant="subtle"
            onClick={() => setMode(reading ? 'asked' : 'read')}
          >
            {reading ? 'Write' : 'Read'}
          </Button>
        )
      }
    >
      <div
        className={capped ? 'capped' : undefined}
        onDragEnter={({ dataTransfer }) =>
          reading && dataTransfer.types.includes('Files') && setMode('write')
        }
        onDoubleClick={({ target }) =>
          reading && !(target as Element).closest('a, button, input, summary') && setMode('asked')
        }
      >
        {reading ? (
          <Prose
            text={draft.typed}
            entryId={entry.id}
            onChange={(text) => draft.change(text, true)}
          />
        ) : (
          <DraftEditor
            label="Notes"
            draft={draft}
            autoFocus={mode === 'asked'}
            placeholder="Write here. Type @ or [[ to link to an entry."
          />
        )}
      </div>
    </Card>
  );
}
