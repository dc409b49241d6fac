import { KINDS } from '#shared/model/kinds.ts';
import { USUAL_DRIFT_DAYS } from '#shared/model/levels.ts';
import { formatLevel } from '#shared/model/levelScale.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import type { RuleSystem } from '#shared/rules/system.ts';
import type { LevelScale } from '#shared/rules/vocabulary.ts';
import { type ClockProcess, nextMultiple, type Tick } from '#shared/rules/world/clock.ts';
import { KeyedDie } from '#shared/rules/world/keyedDie.ts';
import { QuietRoller } from '#shared/rules/world/roller.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import type { Runner } from './agenda.ts';
import type { StoredWorld, WorkingSheet } from '#electron/features/world/index.ts';

const MAX_SYSTEMS = 64;
const AFTER_CHARACTERS = 2 ** 45;

export function processOf(
  systems: RuleSystem[],
  { self, system }: Pick<WorkingSheet, 'self' | 'system'>,
): ClockProcess<unknown> | undefined {
  const { subject } = KINDS[self.kind];
  return subject && systems.find(({ id }) => id === system)?.sheets[subject]?.clock;
}

export function sheetRunner(
  world: StoredWorld,
  systems: RuleSystem[],
  sheet: WorkingSheet,
  seed: number,
): Runner | undefined {
  const process = processOf(systems, sheet);
  if (!process) return undefined;
  const { self, data } = sheet;
  const tick: Tick = {
    world,
    self,
    dice: (name) => new QuietRoller(new KeyedDie(seed, self.id, name, world.now)),
  };
  return {
    order:
      (KINDS[self.kind].subject === 'character' ? 0 : AFTER_CHARACTERS) +
      self.id * MAX_SYSTEMS +
      systems.findIndex(({ id }) => id === sheet.system),
    next() {
      const pace = process.pace(data);
      if (pace === undefined) return undefined;
      return process.next ? process.next(data, tick) : nextMultiple(world.now, pace);
    },
    tick: () => process.tick(data, tick),
  };
}

/** Realms move before anyone acts in them. A line that is already in the ledger wins over drift. */
export function realmRunner(world: StoredWorld, realm: WorldEntry, scale: LevelScale): Runner {
  const { toward, days = USUAL_DRIFT_DAYS } = realm.details.drift ?? {};
  const ledger = world.ledger(realm.id);
  const drifts = (): boolean =>
    ![null, toward].includes(world.level(realm.id)) && toward !== undefined;
  return {
    order: -1 / realm.id,
    next() {
      const scheduled = ledger.find(({ at }) => at > world.now)?.at;
      if (!drifts()) return scheduled;
      return Math.min(scheduled ?? Infinity, nextMultiple(world.now, days * DAY));
    },
    tick() {
      const [before, scheduled] = [
        world.level(realm.id, world.now - 1) ?? 0,
        ledger.findLast(({ at }) => at === world.now),
      ];
      if (!scheduled)
        world.changeLevel(realm.id, before + Math.sign((toward ?? 0) - before), 'Drift');
      const change = `${scale.abbreviation} goes from ${formatLevel(before)} to ${formatLevel(world.level(realm.id))}`;
      const reason = scheduled ? scheduled.reason || 'as scheduled' : 'drift';
      world.tell({ about: realm.id, text: `${change} (${reason}).` });
    },
  };
}
