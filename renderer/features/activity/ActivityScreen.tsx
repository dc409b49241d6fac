import type { ReactNode } from 'react';
import { StepList } from './StepList.tsx';

export function ActivityScreen(): ReactNode {
  return (
    <div className="screen narrow">
      <header>
        <h1>Activity</h1>
        <p className="muted">
          The last 1,000 steps. Revert takes one step back and keeps everything done since.
        </p>
      </header>
      <div className="card">
        <StepList />
      </div>
    </div>
  );
}
