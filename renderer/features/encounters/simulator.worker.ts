import '#renderer/core/configureZod.ts';
import { messageOf } from '#shared/refusal.ts';
import { Charts } from '#shared/rules/chart.ts';
import { findMode } from '#shared/rules/encounter/modes.ts';
import {
  RUNS,
  Simulation,
  type Tally,
  withOneFewer,
  withOneMore,
} from '#shared/rules/encounter/simulate.ts';
import { offerSystems, withSystems } from '#shared/rules/loadedSystems.ts';
import { systemRegistry } from '#shared/rules/systems/registry.ts';
import type { Portion, Report } from './useSimulator.ts';

const REPORT_EVERY_MS = 150;

const report = (message: Report): void => postMessage(message);

offerSystems(systemRegistry);

async function simulate({
  encounter,
  edits,
  ownDefinitions,
  seed,
  varied,
  thread,
  threads,
}: Portion): Promise<void> {
  if (ownDefinitions.length > 0)
    (await import('#shared/ownSystems/adopt.ts')).adoptDefinitions(ownDefinitions);
  const mode = await withSystems(() => findMode(encounter.mode));
  const charts = new Charts(edits.cells, edits.rows);
  const situations = [encounter, withOneFewer(encounter, varied), withOneMore(encounter, varied)];
  const tallies: Tally[] = [];
  let reportedAt = performance.now();
  for (const [index, situation] of situations.entries()) {
    const started = encounter.status !== 'prepared';
    const simulation = new Simulation(mode, situation, started, charts, seed);
    tallies.push(simulation.tally);
    for (let run = thread; run < RUNS; run += threads) {
      simulation.play(run);
      const isLast = run + threads >= RUNS;
      if (!isLast && performance.now() - reportedAt < REPORT_EVERY_MS) continue;
      report({ tallies, share: (index + (isLast ? 1 : run / RUNS)) / situations.length });
      reportedAt = performance.now();
    }
  }
}

addEventListener('message', ({ data }: MessageEvent<Portion>) => {
  simulate(data).catch((error) => report({ tallies: [], share: 1, problem: messageOf(error) }));
});
