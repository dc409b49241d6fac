// The rule systems as the rest of Arbiter sees them. A host offers them, and each is loaded when it
// is first needed. Asking for one that is not loaded throws, so an answer is never partial.
import { Refusal } from '#shared/refusal.ts';
import type { Subject } from '#shared/model/kinds.ts';
import type { Chart } from './chart.ts';
import type { RuleSystem, SheetType } from './system.ts';
import type { Vocabulary } from './vocabulary.ts';

/** What is known of a rule system before it is loaded. */
export interface OfferedSystem {
  id: string;
  /** On in a new campaign. New entries get its sheet without being asked. */
  standard?: true;
  vocabulary?: Vocabulary;
  load(): Promise<RuleSystem>;
}

export type OwnSystem = RuleSystem & Pick<OfferedSystem, 'vocabulary'>;

let offered: OfferedSystem[] | undefined;
const loaded = new Map<string, RuleSystem>();
/** Those that the user has built. They belong to the campaign in hand, and need no loading. */
let own: OwnSystem[] = [];
let complete: RuleSystem[] | undefined;
/** Remembered apart from the error, which may be caught on its way up. */
const missed = new Set<string>();

/** Each process calls this as it starts. */
export function offerSystems(systems: OfferedSystem[]): void {
  offered = systems;
  loaded.clear();
  complete = undefined;
}

export function offeredSystems(): OfferedSystem[] {
  if (!offered) throw new Error('This process has not called offerSystems.');
  return offered;
}

/** Replaces the user's own systems with those of the campaign that is about to be read or written. */
export function adoptSystems(systems: RuleSystem[]): void {
  const adopted = systems.filter(({ id }) => !isBuiltIn(id));
  if (adopted.length === own.length && adopted.every((one, place) => one === own[place])) return;
  own = adopted;
  complete = undefined;
}

export const ownSystems = (): OwnSystem[] => own;

export const isBuiltIn = (id: string): boolean => offeredSystems().some((one) => one.id === id);

export const systemIds = (): string[] => [...offeredSystems(), ...own].map(({ id }) => id);

const atHand = (id: string): RuleSystem | undefined =>
  loaded.get(id) ?? own.find((system) => system.id === id);

export const isLoaded = (id: string): boolean => atHand(id) !== undefined;

export async function loadSystems(ids = systemIds()): Promise<void> {
  const wanted = offeredSystems().filter(({ id }) => ids.includes(id) && !isLoaded(id));
  await Promise.all(wanted.map(async ({ id, load }) => loaded.set(id, await load())));
}

/**
 * Runs `work`, and if it asked for systems that were not loaded, loads them and runs it again. Work
 * that cannot be repeated must call `allSystems` before it changes anything. Calls must not overlap.
 */
export async function withSystems<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  missed.clear();
  try {
    const result = await work();
    if (missed.size === 0) return result;
  } catch (error) {
    if (missed.size === 0) throw error;
  }
  await loadSystems([...missed]);
  return withSystems(work);
}

/** In the order in which they were offered. Unknown ids are left out. */
export function systemsWithIds(ids: string[]): RuleSystem[] {
  const known = systemIds().filter((id) => ids.includes(id));
  const absent = known.filter((id) => !isLoaded(id));
  for (const id of absent) missed.add(id);
  if (absent.length > 0)
    throw new Error(`These rule systems are not loaded: ${absent.join(', ')}.`);
  return known.flatMap((id) => atHand(id) ?? []);
}

/** The same array each time, so that what is worked out from it can be memoized. */
export const allSystems = (): RuleSystem[] => (complete ??= systemsWithIds(systemIds()));

const systemWithId = (id: string): RuleSystem | undefined => atHand(id) ?? systemsWithIds([id])[0];

/** The system of a rule, chart or encounter mode, whose name starts with that system's id. */
export const ownerOf = (name: string): RuleSystem | undefined =>
  systemWithId(name.replace(/\..*/s, ''));

export const allCharts = (): Chart[] => allSystems().flatMap(({ charts }) => charts);

export const findChart = (id: string): Chart | undefined =>
  ownerOf(id)?.charts.find((chart) => chart.id === id);

export function findSystem(id: string): RuleSystem {
  const system = systemWithId(id);
  if (!system) throw new Refusal(`There is no rule system named "${id}".`);
  return system;
}

export function sheetType(systemId: string, subject: Subject | undefined): SheetType | undefined {
  return subject && systemWithId(systemId)?.sheets[subject];
}
