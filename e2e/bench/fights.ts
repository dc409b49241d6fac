// Usage: node e2e/bench/fights.ts. Prints CPU time, so a busy machine matters less.
import { Charts } from '../../shared/rules/chart.ts';
import { parseDice, rollDice } from '../../shared/rules/dice/expression.ts';
import { Dice } from '../../shared/rules/dice/random.ts';
import { findMode } from '../../shared/rules/encounter/modes.ts';
import { RUNS, Simulation } from '../../shared/rules/encounter/simulate.ts';
import { generateNpcs, generatorOptions } from '../../shared/rules/sicarius/generator/generate.ts';

const ROLLS = 2_000_000;

function cpuSeconds(work: () => void) {
  const start = process.cpuUsage();
  work();
  return process.cpuUsage(start).user / 1e6;
}

const dice = new Dice(1);
const rolling = cpuSeconds(() => {
  for (let roll = 0; roll < ROLLS; roll += 1) rollDice(parseDice('3d100/3'), dice);
});
console.log(
  `3d100/3, parsed and rolled: ${Math.round(ROLLS / rolling).toLocaleString('en')} a second`,
);

const [mode, charts] = [findMode('sicarius'), new Charts()];
for (const size of [5, 20]) {
  const options = {
    count: 2 * size,
    seed: 1,
    background: 'Warrior',
    youngest: 20,
    oldest: 30,
    competence: 'Capable',
  };
  const combatants = generateNpcs(generatorOptions.parse(options), charts).map(
    ({ name, sheet }, index) => ({
      id: index + 1,
      name,
      side: index < size ? 'Us' : 'Them',
      role: index < size ? ('player' as const) : ('copy' as const),
      source: null,
      sheet,
      own: mode.schemas.own.parse({}),
      belongings: [],
    }),
  );
  const situation = {
    state: mode.schemas.state.parse({}),
    combatants,
    level: 0,
    began: 0,
    localDay: 86_400,
  };
  const seconds = cpuSeconds(() => {
    const simulation = new Simulation(mode, situation, false, charts, 1);
    while (simulation.tally.runs < RUNS) simulation.playOne();
  });
  console.log(
    `${RUNS.toLocaleString('en')} fights, ${size} against ${size}: ${seconds.toFixed(1)} s`,
  );
}
