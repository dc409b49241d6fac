import { useEffect, useState } from 'react';
import type { Encounter } from '../../shared/contract/encounters.ts';
import type { Output } from '../../shared/contract/index.ts';
import type { Tally } from '../../shared/rules/encounter/simulate.ts';

export interface Job {
  encounter: Encounter;
  edits: Output<'chart.edits'>;
  seed: number;
  /** The combatant of whom there is one fewer, and then one more. */
  varied: number;
}

export interface Report {
  /** As prepared, with one fewer and with one more, as far as they have got. */
  tallies: Tally[];
  /** How much of the work is done, from 0 to 1. */
  share: number;
  problem?: string;
}

const NOTHING_YET: Report = { tallies: [], share: 0 };

/** Runs a job on a thread of its own, which ends when it is done, cancelled or no longer on screen. */
export function useSimulator(job: Job | undefined, cancelled: boolean): Report {
  const [last, setLast] = useState<{ job: Job; report: Report }>();
  useEffect(() => {
    if (!job || cancelled) return undefined;
    const worker = new Worker(new URL('./simulator.worker.ts', import.meta.url), {
      type: 'module',
    });
    worker.addEventListener('message', ({ data: report }: MessageEvent<Report>) => {
      setLast({ job, report });
      if (report.share === 1) worker.terminate();
    });
    worker.addEventListener('error', () =>
      setLast({
        job,
        report: { tallies: [], share: 1, problem: 'The simulator could not be started.' },
      }),
    );
    worker.postMessage(job);
    return () => worker.terminate();
  }, [job, cancelled]);
  return last && last.job === job ? last.report : NOTHING_YET;
}
