import type { Change } from '#shared/features/realms/model.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { formatLevel } from '#shared/model/levelScale.ts';
import type { RuleSystem } from '#shared/rules/system.ts';
import type { LevelScale } from '#shared/rules/vocabulary.ts';
import { type ClockProcess, nextMultiple, type Tick } from '#shared/rules/world/clock.ts';
import { KeyedDie } from '#shared/rules/world/keyedDie.ts';
import { QuietRoller } from '#shared/rules/world/roller.ts';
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

/** Books a realm's forecast. Realms move before anyone acts in them. */
export function realmRunner(
  world: StoredWorld,
  id: number,
  forecast: Change[],
  scale: LevelScale,
): Runner {
  const ahead = forecast.toReversed();
  return {
    order: -1 / id,
    next: () => ahead.at(-1)?.at,
    tick() {
      for (let next = ahead.at(-1); next?.at === world.now; ahead.pop(), next = ahead.at(-1)) {
        if (next.source !== 'ledger') world.changeLevel(id, next);
        const change = `${scale.abbreviation} goes from ${formatLevel(next.before)} to ${formatLevel(next.level)}`;
        const reason = next.source === 'drift' ? 'drift' : next.reason || 'as scheduled';
        world.tell({ about: id, text: `${change} (${reason}).` });
      }
    },
  };
}
