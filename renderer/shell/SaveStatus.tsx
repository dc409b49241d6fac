import { Popover } from '@mantine/core';
import type { ReactNode } from 'react';
import { drafts, type DraftState } from '#renderer/core/drafts.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { writesUnderWay } from '#renderer/core/writes.ts';
import { DraftChoices } from '#renderer/ui/DraftProblem.tsx';

function UnsavedDraft({ state }: { state: DraftState }): ReactNode {
  const { label, href, problem, typed } = state;
  return (
    <div className="stack tight">
      <a href={href} title="Go to where it was typed">
        <b>{label}</b>
      </a>
      <p className={problem?.kind === 'waiting' ? 'muted' : 'danger'}>{problem?.message}</p>
      {(typeof typed === 'string' || Array.isArray(typed)) && (
        <textarea
          className="input"
          readOnly
          aria-label="What you typed"
          style={{ maxHeight: 120 }}
          value={String(typed)}
        />
      )}
      <DraftChoices state={state} />
    </div>
  );
}

function Status(): ReactNode {
  const all = [...useSignal(drafts).values()];
  const isWriting = useSignal(writesUnderWay) > 0;
  const troubled = all.filter(({ problem }) => problem);
  if (troubled.length === 0) {
    if (all.some(({ unentered }) => unentered)) return 'Editing…';
    return isWriting || all.length > 0 ? 'Saving…' : 'Saved';
  }
  return (
    <Popover width={340} position="bottom-end" zIndex={450}>
      <Popover.Target>
        <button type="button" className="plain danger">
          <b>Not saved</b>
        </button>
      </Popover.Target>
      <Popover.Dropdown className="stack" mah="80vh" style={{ overflowY: 'auto' }}>
        {troubled.map((state) => (
          <UnsavedDraft key={state.key} state={state} />
        ))}
      </Popover.Dropdown>
    </Popover>
  );
}

/** "Saved" only while there is no draft and every write has been committed. */
export function SaveStatus(): ReactNode {
  return (
    <output className="status muted" aria-label="Save status" aria-live="off">
      <Status />
    </output>
  );
}
