import { Button, Popover } from '@mantine/core';
import type { ReactNode } from 'react';
import { canRetry, discardDraft, type DraftState } from '#renderer/core/drafts.ts';

function DraftChoices({ state: { key, problem, editor } }: { state: DraftState }): ReactNode {
  return (
    <div className="row">
      {canRetry(problem) && (
        <Button size="compact-xs" onClick={() => void editor?.retry()}>
          {problem?.kind === 'stale' ? 'Keep mine' : 'Try again'}
        </Button>
      )}
      <Button size="compact-xs" variant="default" onClick={() => discardDraft(key)}>
        Discard mine
      </Button>
    </div>
  );
}

export function ProblemPopover({ state }: { state: DraftState }): ReactNode {
  const passive = !canRetry(state.problem);
  return (
    <Popover opened position="bottom-start" offset={2} withRoles={false} zIndex={400}>
      <Popover.Target>
        <span style={{ position: 'absolute', inset: 0, pointerEvents: 'none' }} />
      </Popover.Target>
      <Popover.Dropdown p={8} maw={320} style={{ pointerEvents: passive ? 'none' : undefined }}>
        <div className="stack tight">
          <p role="alert" className="danger">
            {state.problem?.message}
          </p>
          {!passive && <DraftChoices state={state} />}
        </div>
      </Popover.Dropdown>
    </Popover>
  );
}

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

export function NotSaved({ troubled }: { troubled: DraftState[] }): ReactNode {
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
