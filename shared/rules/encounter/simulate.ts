import { round, zipWith } from 'es-toolkit';
import type { Charts } from '../chart.ts';
import { type Figure, figure } from '../figure.ts';
import { KeyedDie } from '../world/keyedDie.ts';
import { QuietRoller } from '../world/roller.ts';
import type { Autopilot, Combatant, EncounterMode, Situation } from './mode.ts';
import { sidesOf } from './play.ts';

export const RUNS = 10_000;
/** Standard deviations for 95% confidence. */
const Z = 1.96;

/** Counts of fights. */
export interface Tally {
  runs: number;
  tactics: string[];
  sides: { side: string; wins: number }[];
  /** `down` counts the dead too. */
  combatants: { id: number; name: string; side: string; dead: number; down: number }[];
  /** Fights in which a player character died. */
  fatal: number;
  /** By the seconds that they lasted. */
  lengths: Map<number, number>;
}

/** Plays one situation again and again. Each fight has dice of its own, so threads can share the work. */
export class Simulation {
  readonly tally: Tally;
  readonly #autopilot: Autopilot;
  readonly #combatants: Combatant[];
  readonly #seed: number;
  #die: KeyedDie;

  constructor(
    mode: EncounterMode,
    situation: Situation,
    started: boolean,
    charts: Charts,
    seed: number,
  ) {
    this.#seed = seed;
    this.#die = this.#dieFor(-1);
    const dice = new QuietRoller({ roll: (sides) => this.#die.roll(sides) });
    const autopilot = mode.autopilot?.(situation, { charts, dice }, started);
    if (!autopilot) throw new Error(`${mode.title} has no rules for attacks to simulate.`);
    this.#autopilot = autopilot;
    this.#combatants = situation.combatants;
    this.tally = {
      runs: 0,
      tactics: autopilot.tactics,
      sides: sidesOf(situation.combatants).map((side) => ({ side, wins: 0 })),
      combatants: situation.combatants.map(({ id, name, side }) => ({
        id,
        name,
        side,
        dead: 0,
        down: 0,
      })),
      fatal: 0,
      lengths: new Map(),
    };
  }

  #dieFor(run: number): KeyedDie {
    return new KeyedDie(this.#seed, run, 'simulation', 0);
  }

  play(run: number): void {
    const { tally } = this;
    this.#die = this.#dieFor(run);
    const { seconds, fates } = this.#autopilot.play();
    const standing = new Set<string>();
    let fatal = false;
    for (const [index, counted] of tally.combatants.entries()) {
      if (fates[index] === 'up') standing.add(counted.side);
      else counted.down += 1;
      if (fates[index] !== 'dead') continue;
      counted.dead += 1;
      fatal ||= this.#combatants[index]?.role === 'player';
    }
    const winner = standing.size === 1 && tally.sides.find(({ side }) => standing.has(side));
    if (winner) winner.wins += 1;
    if (fatal) tally.fatal += 1;
    tally.runs += 1;
    tally.lengths.set(seconds, (tally.lengths.get(seconds) ?? 0) + 1);
  }
}

export function addTallies(one: Tally, other: Tally): Tally {
  const lengths = new Map(one.lengths);
  for (const [seconds, count] of other.lengths)
    lengths.set(seconds, (lengths.get(seconds) ?? 0) + count);
  return {
    runs: one.runs + other.runs,
    tactics: one.tactics,
    sides: zipWith(one.sides, other.sides, (a, b) => ({ ...a, wins: a.wins + b.wins })),
    combatants: zipWith(one.combatants, other.combatants, (a, b) => ({
      ...a,
      dead: a.dead + b.dead,
      down: a.down + b.down,
    })),
    fatal: one.fatal + other.fatal,
    lengths,
  };
}

export function withOneFewer(situation: Situation, id: number): Situation {
  return { ...situation, combatants: situation.combatants.filter((other) => other.id !== id) };
}

/** The newcomer is the twin of a combatant, as that one is now. */
export function withOneMore(situation: Situation, id: number): Situation {
  const { combatants } = situation;
  const twins = combatants
    .filter((other) => other.id === id)
    .map((twin) => ({
      ...structuredClone(twin),
      id: Math.max(...combatants.map((other) => other.id)) + 1,
    }));
  return { ...situation, combatants: [...combatants, ...twins] };
}

/** The margin reaches the far end of Wilson's interval, which holds even for a count of 0. */
export function percentOf(
  label: string,
  count: number,
  runs: number,
): { percent: Figure; margin: number } {
  const share = count / runs;
  const spread = Z * Math.sqrt((share * (1 - share)) / runs + (Z / (2 * runs)) ** 2);
  const pull = (Z * Z) / runs;
  const margin = (Math.abs(0.5 - share) * pull + spread) / (1 + pull);
  return {
    percent: figure(label, round(100 * share, 1), 'Percent of the simulated fights', {
      'Fights in which it happened': count,
      Fights: runs,
    }),
    margin: Math.ceil(1000 * margin) / 10,
  };
}

export function lengthOf({ lengths, runs }: Tally): {
  mean: number;
  margin: number;
  usual: [number, number];
} {
  const sorted = [...lengths].sort(([a], [b]) => a - b);
  const mean = sorted.reduce((sum, [seconds, count]) => sum + seconds * count, 0) / runs;
  const variance =
    sorted.reduce((sum, [seconds, count]) => sum + (seconds - mean) ** 2 * count, 0) / runs;
  const quantile = (share: number): number => {
    let passed = 0;
    return sorted.find(([, count]) => (passed += count) >= share * runs)?.[0] ?? 0;
  };
  return {
    mean: round(mean, 1),
    margin: Math.ceil(10 * Z * Math.sqrt(variance / runs)) / 10,
    usual: [quantile(0.05), quantile(0.95)],
  };
}
