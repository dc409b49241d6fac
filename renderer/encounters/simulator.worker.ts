import '../core/noEval.ts';
import { messageOf } from '../../shared/refusal.ts';
import { Charts } from '../../shared/rules/chart.ts';
import { findMode } from '../../shared/rules/encounter/modes.ts';
import {
  RUNS,
  Simulation,
  type Tally,
  withOneFewer,
  withOneMore,
} from '../../shared/rules/encounter/simulate.ts';
import type { Job, Report } from './useSimulator.ts';

const REPORT_EVERY_MS = 150;

const report = (message: Report): void => postMessage(message);

function simulate({ encounter, edits, seed, varied }: Job): void {
  const charts = new Charts(edits.cells, edits.rows);
  const situations = [encounter, withOneFewer(encounter, varied), withOneMore(encounter, varied)];
  const tallies: Tally[] = [];
  let reportedAt = performance.now();
  for (const situation of situations) {
    const started = encounter.status !== 'prepared';
    const simulation = new Simulation(findMode(encounter.mode), situation, started, charts, seed);
    tallies.push(simulation.tally);
    while (simulation.tally.runs < RUNS) {
      simulation.playOne();
      if (performance.now() - reportedAt < REPORT_EVERY_MS) continue;
      report({
        tallies,
        share: ((tallies.length - 1) * RUNS + simulation.tally.runs) / (situations.length * RUNS),
      });
      reportedAt = performance.now();
    }
  }
  report({ tallies, share: 1 });
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  try {
    simulate(data);
  } catch (error) {
    report({ tallies: [], share: 1, problem: messageOf(error) });
  }
});
