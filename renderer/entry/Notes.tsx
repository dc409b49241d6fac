import { Button } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import type { Entry } from '../../shared/model/entry.ts';
import { bindEntry } from '../core/bindings.ts';
import { asIs, useDraft } from '../core/useDraft.ts';
import { DraftProblem } from '../ui/DraftProblem.tsx';
import { Card } from '../ui/layout.tsx';
import { renderMarkdown } from '../writing/markdown.ts';

function Prose({ text, className }: { text: string; className: string }): ReactNode {
  const html = useMemo(() => ({ __html: renderMarkdown(text) }), [text]);
  return <div className={`prose ${className}`} tabIndex={0} dangerouslySetInnerHTML={html} />;
}

/** With `capped`, long notes scroll so that the sheet under them stays in reach. */
export function Notes({ entry, capped }: { entry: Entry; capped: boolean }): ReactNode {
  const draft = useDraft(`Notes of ${entry.name}`, bindEntry<string>(entry, 'body'), asIs());
  const [chosen, setChosen] = useState(false);
  const writing = chosen || draft.typed === '' || draft.state?.problem !== undefined;
  const className = capped ? 'capped' : '';
  return (
    <Card
      title="Notes"
      tools={
        draft.typed !== '' && (
          <Button size="compact-xs" variant="subtle" onClick={() => setChosen(!writing)}>
            {writing ? 'Read' : 'Write'}
          </Button>
        )
      }
    >
      {writing ? (
        <div className="field">
          <textarea
            {...draft.props}
            className={`input notes-editor ${className}`}
            aria-label="Notes"
            placeholder="Write in Markdown. Start a paragraph with > [!secret] to keep it from players."
            autoFocus={chosen}
            value={draft.typed}
            onChange={(event) => {
              setChosen(true);
              draft.change(event.target.value);
            }}
          />
          <DraftProblem state={draft.state} />
        </div>
      ) : (
        <div onDoubleClick={() => setChosen(true)}>
          <Prose text={draft.typed} className={className} />
        </div>
      )}
    </Card>
  );
}
