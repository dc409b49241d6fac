import '#renderer/core/configureZod.ts';
import { range, sumBy } from 'es-toolkit';
import { variedEncounter } from '#shared/features/encounters/varied.ts';
import { messageOf } from '#shared/refusal.ts';
import { Charts } from '#shared/rules/chart.ts';
import { kinOf, mostFoesWithin } from '#shared/rules/encounter/fairFight.ts';
import { findMode } from '#shared/rules/encounter/modes.ts';
import { RUNS, Simulation, type Tally } from '#shared/rules/encounter/simulate.ts';
import { offerSystems, withSystems } from '#shared/rules/loadedSystems.ts';
import { systemRegistry } from '#shared/rules/systems/registry.ts';
import type { Portion, Results } from './useSimulator.ts';

const REPORT_EVERY_MS = 150;
const SEARCH_RUNS = 1000;

const report = (message: Results): void => postMessage(message);

offerSystems(systemRegistry);

type Simulator = (count: number) => Simulation;

function forecast(
  { encounter, varied, thread, threads }: Portion,
  simulationWith: Simulator,
): void {
  const { length } = kinOf(encounter.combatants, varied);
  const runs = range(thread, RUNS, threads);
  const tallies: Tally[] = [];
  let reportedAt = performance.now();
  // The fight as it stands comes first. Its variants take turns, so that both have a rough answer at once.
  for (const counts of [[length], [length - 1, length + 1]]) {
    const simulations = counts.map(simulationWith);
    tallies.push(...simulations.map(({ tally }) => tally));
    for (const run of runs) {
      for (const simulation of simulations) simulation.play(run);
      // Each report draws the whole forecast again, whichever thread it comes from.
      if (performance.now() - reportedAt < REPORT_EVERY_MS * threads && run !== runs.at(-1))
        continue;
      report({ tallies, share: sumBy(tallies, (tally) => tally.runs) / (3 * runs.length) });
      reportedAt = performance.now();
    }
  }
}

function search({ encounter, varied }: Portion, risk: number, simulationWith: Simulator): void {
  const tallies: Tally[] = [];
  mostFoesWithin(risk, kinOf(encounter.combatants, varied).length, (count) => {
    // How many steps are left is not known, so the bar slows down.
    report({ tallies, share: (tallies.length + 1) / (tallies.length + 3) });
    const simulation = simulationWith(count);
    for (let run = 0; run < SEARCH_RUNS; run += 1) simulation.play(run);
    tallies.push(simulation.tally);
    return simulation.tally.bad / SEARCH_RUNS;
  });
  report({ tallies, share: 1 });
}

async function simulate(portion: Portion): Promise<void> {
  const { encounter, edits, ownDefinitions, seed, varied, risk } = portion;
  if (ownDefinitions.length > 0)
    (await import('#shared/ownSystems/adopt.ts')).adoptDefinitions(ownDefinitions);
  const mode = await withSystems(() => findMode(encounter.mode));
  const charts = new Charts(edits.cells, edits.rows);
  const started = encounter.status !== 'prepared';
  const simulationWith: Simulator = (count) =>
    new Simulation(mode, variedEncounter(encounter, varied, count, charts), started, charts, seed);
  if (risk) search(portion, risk, simulationWith);
  else forecast(portion, simulationWith);
}

addEventListener('message', ({ data }: MessageEvent<Portion>) => {
  simulate(data).catch((error) => report({ tallies: [], share: 1, problem: messageOf(error) }));
});
