import { round, zipWith } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import type { Charts } from '../chart.ts';
import { type Figure, figure } from '../figure.ts';
import { KeyedDie } from '../world/keyedDie.ts';
import { QuietRoller } from '../world/roller.ts';
import type { Placed } from './ground.ts';
import type { Autopilot, Combatant, EncounterMode, Fight, Situation } from './mode.ts';
import { partyOf, sidesOf } from './play.ts';

export const RUNS = 10_000;
/** Standard deviations for 95% confidence. */
const Z = 1.96;

/** What the fights cost one combatant. */
export interface Toll {
  id: number;
  name: string;
  side: string;
  dead: number;
  /** The dead count too. */
  down: number;
  fled: number;
  /** Totals over all fights, by the name of the thing. */
  spent: Map<string, number>;
}

/** Counts of fights. */
export interface Tally {
  runs: number;
  assumptions: string[];
  sides: { side: string; wins: number }[];
  combatants: Toll[];
  /** Fights in which a player character died. */
  fatal: number;
  /** Those, and the fights that the party did not win. */
  bad: number;
  /** By the seconds that they lasted. */
  lengths: Map<number, number>;
}

function addTo<Key>(totals: Map<Key, number>, amounts: Iterable<[Key, number]>): Map<Key, number> {
  for (const [key, amount] of amounts)
    if (amount > 0) totals.set(key, (totals.get(key) ?? 0) + amount);
  return totals;
}

/** Whoever is walled in would leave every fight without a winner. */
function requireWays(fight: Fight, combatants: Combatant[]): void {
  const standing = combatants.filter(({ id }) => fight.standing(id).fate === 'up');
  for (const one of standing) {
    const foes = standing.filter(({ side }) => side !== one.side);
    if (foes.length > 0 && !foes.some((foe) => fight.ground.hasWay(one as Placed, foe as Placed)))
      throw new Refusal(
        `${one.name} finds no way to any foe, even through doors. Move that token, or a wall.`,
      );
  }
}

/** Plays one situation again and again. Each fight has dice of its own, so threads can share the work. */
export class Simulation {
  readonly tally: Tally;
  readonly #autopilot: Autopilot;
  readonly #combatants: Combatant[];
  readonly #party: string | undefined;
  readonly #seed: number;
  #die: KeyedDie;

  constructor(
    mode: EncounterMode,
    given: Situation,
    started: boolean,
    charts: Charts,
    seed: number,
  ) {
    this.#seed = seed;
    this.#die = this.#dieFor(-1);
    const dice = new QuietRoller({ roll: (sides) => this.#die.roll(sides) });
    const situation = { ...given, map: given.map && { ...given.map, opensDoors: true } };
    if (situation.map)
      requireWays(mode.open(structuredClone(situation), { charts, dice }), situation.combatants);
    const autopilot = mode.autopilot?.(situation, { charts, dice }, started);
    if (!autopilot) throw new Error(`${mode.title} has no rules for attacks to simulate.`);
    this.#autopilot = autopilot;
    this.#combatants = situation.combatants;
    this.#party = partyOf(situation.combatants);
    this.tally = {
      runs: 0,
      assumptions: autopilot.assumptions,
      sides: sidesOf(situation.combatants).map((side) => ({ side, wins: 0 })),
      combatants: situation.combatants.map(({ id, name, side }) => ({
        id,
        name,
        side,
        dead: 0,
        down: 0,
        fled: 0,
        spent: new Map(),
      })),
      fatal: 0,
      bad: 0,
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
      addTo(counted.spent, this.#autopilot.spent(index));
      if (fates[index] === 'up') standing.add(counted.side);
      else if (fates[index] === 'fled') counted.fled += 1;
      else counted.down += 1;
      if (fates[index] !== 'dead') continue;
      counted.dead += 1;
      fatal ||= this.#combatants[index]?.role === 'player';
    }
    const winner = standing.size === 1 && tally.sides.find(({ side }) => standing.has(side));
    if (winner) winner.wins += 1;
    if (fatal) tally.fatal += 1;
    if (fatal || !winner || winner.side !== this.#party) tally.bad += 1;
    tally.runs += 1;
    tally.lengths.set(seconds, (tally.lengths.get(seconds) ?? 0) + 1);
  }
}

export function addTallies(one: Tally, other: Tally): Tally {
  return {
    runs: one.runs + other.runs,
    assumptions: one.assumptions,
    sides: zipWith(one.sides, other.sides, (a, b) => ({ ...a, wins: a.wins + b.wins })),
    combatants: zipWith(one.combatants, other.combatants, (a, b) => ({
      ...a,
      dead: a.dead + b.dead,
      down: a.down + b.down,
      fled: a.fled + b.fled,
      spent: addTo(new Map(a.spent), b.spent),
    })),
    fatal: one.fatal + other.fatal,
    bad: one.bad + other.bad,
    lengths: addTo(new Map(one.lengths), other.lengths),
  };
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
