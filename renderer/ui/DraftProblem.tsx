import type { ReactNode } from 'react';
import type { DraftState } from '#renderer/core/drafts.ts';
import { onDemand } from './onDemand.tsx';

const ProblemPopover = onDemand(async () => (await import('./draftPopovers.tsx')).ProblemPopover);

/** Hangs under a control whose draft is not saved. Its parent must be positioned. */
export function DraftProblem({ state }: { state: DraftState | undefined }): ReactNode {
  return state?.problem && <ProblemPopover state={state} />;
}
