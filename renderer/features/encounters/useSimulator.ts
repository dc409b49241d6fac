import { compact, meanBy, range, zip } from 'es-toolkit';
import { useEffect, useState } from 'react';
import type { Encounter } from '#shared/features/encounters/commands.ts';
import type { Output } from '#shared/contract/index.ts';
import { addTallies, type Tally } from '#shared/rules/encounter/simulate.ts';
import { ownDefinitions } from '#renderer/core/systems.ts';

export interface Job {
  encounter: Encounter;
  edits: Output<'chart.edits'>;
  seed: number;
  /** The combatant of whom there is one fewer, and then one more. */
  varied: number;
  /** With this, the job is instead to find how many of that foe keep the chance of a bad end within it. */
  risk?: number;
}

/** One thread's part of a job: every `threads`th fight, from number `thread`. */
export interface Portion extends Job {
  ownDefinitions: string[];
  thread: number;
  threads: number;
}

export interface Results {
  /** As prepared, with one fewer and with one more, as far as they have got. For a risk, each number that was tried. */
  tallies: Tally[];
  /** How much of the work is done, from 0 to 1. */
  share: number;
  problem?: string;
}

const NOTHING_YET: Results = { tallies: [], share: 0 };
const NOT_STARTED: Results = {
  tallies: [],
  share: 1,
  problem: 'The simulator could not be started.',
};
/** Each thread loads the rules and warms up anew, which more of them would not repay. */
const MAX_THREADS = 4;

function together(reports: Results[]): Results {
  return (
    reports.find(({ problem }) => problem) ?? {
      tallies: zip(...reports.map(({ tallies }) => tallies)).map((parts) =>
        compact(parts).reduce(addTallies),
      ),
      share: meanBy(reports, ({ share }) => share),
    }
  );
}

/** Runs a job on threads of its own, which end when it is done, cancelled or no longer on screen. */
export function useSimulator(job: Job | undefined, cancelled: boolean): Results {
  const [last, setLast] = useState<{ job: Job; report: Results }>();
  useEffect(() => {
    if (!job || cancelled) return undefined;
    // Each step of a search waits for the one before.
    const threads = job.risk ? 1 : Math.min(navigator.hardwareConcurrency, MAX_THREADS);
    const reports = range(threads).map(() => NOTHING_YET);
    const workers = range(threads).map((thread) => {
      const worker = new Worker(new URL('./simulator.worker.ts', import.meta.url), {
        type: 'module',
      });
      const hear = (report: Results): void => {
        reports[thread] = report;
        setLast({ job, report: together(reports) });
        if (report.share === 1) worker.terminate();
      };
      worker.addEventListener('message', ({ data }: MessageEvent<Results>) => hear(data));
      worker.addEventListener('error', () => hear(NOT_STARTED));
      worker.postMessage({ ...job, ownDefinitions, thread, threads } satisfies Portion);
      return worker;
    });
    return () => workers.forEach((worker) => worker.terminate());
  }, [job, cancelled]);
  return last && last.job === job ? last.report : NOTHING_YET;
}
