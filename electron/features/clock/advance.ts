import { KINDS } from '#shared/model/kinds.ts';
import { MAX_ADVANCE, MAX_YEARS_AT_ONCE } from '#shared/model/timeLimits.ts';
import { Refusal } from '#shared/refusal.ts';
import { requireOnClock } from '#shared/rules/calendar/date.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import { describeGains, nextMultiple } from '#shared/rules/world/clock.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
import { refreshPaces } from '#electron/core/indexes/refresh.ts';
import { systemsOn, vocabularyOf } from '#electron/core/settings/systems.ts';
import { Agenda, type Runner } from './agenda.ts';
import type { Notes } from '#electron/features/chronicle/index.ts';
import { forecastOf } from '#electron/features/realms/index.ts';
import { eventsAhead } from './events.ts';
import { processOf, realmRunner, sheetRunner } from './runners.ts';
import { StoredWorld, type WorkingSheet } from '#electron/features/world/index.ts';
import { campaignTable } from '#electron/core/tables.ts';

export interface Advance {
  /** Gets all that happens on the way, for the caller to file in the chronicle. */
  notes: Notes;
  seed?: number;
  stopAtDecision?: boolean;
  /** Notes what the advance came to on each sheet. */
  summarise?: boolean;
}

/** The entries with a sheet that falls due between two instants. The rest of the campaign is never read. */
function idsThatFallDue(store: Store, from: number, to: number): number[] {
  const keys = store.values<number>("SELECT id FROM index_keys WHERE key = 'pace'");
  return keys.flatMap((key) => {
    const paceAbove = (last: number): number | undefined =>
      store.value(
        'SELECT value FROM index_values WHERE key_id = ? AND value > ? LIMIT 1',
        key,
        last,
      );
    const ids: number[][] = [];
    for (let pace = paceAbove(0); pace; pace = paceAbove(pace)) {
      if (nextMultiple(from, pace) > to) continue;
      ids.push(
        store.values('SELECT entry_id FROM index_values WHERE key_id = ? AND value = ?', key, pace),
      );
    }
    return ids.flat();
  });
}

/** Runs every process in the order of time, sets the date, and gives the instant that it reached. */
export function advanceClock(context: Context, to: number, options: Advance): number {
  const { store, each } = context;
  refreshPaces(context);
  const world = new StoredWorld(context, options.notes);
  const from = world.now;
  if (requireOnClock(to) - from > MAX_ADVANCE)
    throw new Refusal(`The clock advances by at most ${MAX_YEARS_AT_ONCE} years at a time.`);

  const systems = systemsOn(store);
  const scale = vocabularyOf(store).level;
  const agenda = new Agenda();
  const runners = new Map<WorkingSheet, Runner | undefined>();
  const events = eventsAhead(store, world, to);
  const toReplan: Runner[] = [
    ...events.runners,
    ...(scale
      ? world.all('realm').map(({ id }) => realmRunner(world, id, forecastOf(store, id, to), scale))
      : []),
  ];
  world.onSheet = (sheet) => {
    if (!runners.has(sheet))
      runners.set(sheet, sheetRunner(world, systems, sheet, options.seed ?? 0));
    const runner = runners.get(sheet);
    if (runner) toReplan.push(runner);
  };
  const replan = (): void => {
    for (const runner of toReplan.splice(0)) agenda.plan(runner);
  };

  each('Reading sheets', idsThatFallDue(store, from, to), (id) => {
    const { subject } = KINDS[world.get(id).kind];
    for (const { id: system, sheets } of systems) {
      const type = subject && sheets[subject];
      if (type?.clock) world.sheet(id, system, type.schema);
    }
  });
  replan();

  let end = to;
  const days = (until: number): number => Math.ceil((until - from) / DAY);
  while (agenda.first <= end) {
    world.now = agenda.first;
    context.progress('Advancing the clock', days(world.now), days(to));
    for (const runner of agenda.take()) {
      runner.tick();
      toReplan.push(runner);
    }
    replan();
    if (options.stopAtDecision && world.notes.decisions > 0) end = world.now;
  }

  world.now = end;
  world.notes.omitted += events.untold(end);
  store.update(campaignTable, 1, { now: end });
  const changed = world.save();
  if (!options.summarise) return end;
  // A long report is cut short, and the players' characters must be in it.
  const playersFirst = changed.sort((a, b) => +(b.self.kind === 'pc') - +(a.self.kind === 'pc'));
  for (const sheet of playersFirst) {
    const gains = processOf(systems, sheet)?.summarise?.(JSON.parse(sheet.before), sheet.data);
    const text = describeGains(gains ?? []);
    if (text) world.tell({ about: sheet.self.id, text });
  }
  return end;
}
