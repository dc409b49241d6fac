import { Button, Popover } from '@mantine/core';
import type { ReactNode } from 'react';
import { canRetry, discardDraft, type DraftState } from '#renderer/core/drafts.ts';

export function DraftChoices({
  state: { key, problem, editor },
}: {
  state: DraftState;
}): ReactNode {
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

/** Hangs under a control whose draft is not saved. Its parent must be positioned. */
export function DraftProblem({ state }: { state: DraftState | undefined }): ReactNode {
  if (!state?.problem) return null;
  const passive = !canRetry(state.problem);
  return (
    <Popover opened position="bottom-start" offset={2} withRoles={false} zIndex={400}>
      <Popover.Target>
        <span style={{ position: 'absolute', inset: 0, pointerEvents: 'none' }} />
      </Popover.Target>
      <Popover.Dropdown p={8} maw={320} style={{ pointerEvents: passive ? 'none' : undefined }}>
        <div className="stack tight">
          <p role="alert" className="danger">
            {state.problem.message}
          </p>
          {!passive && <DraftChoices state={state} />}
        </div>
      </Popover.Dropdown>
    </Popover>
  );
}
