// What time does to a sheet: conditions end, pools refill and limited uses come back.
import { refusalOf } from '#shared/refusal.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { type ClockProcess, nextMultiple, soonest, type Tick } from '#shared/rules/world/clock.ts';
import { usedActions } from './actions.ts';
import type { FieldOf } from './definition.ts';
import { actorIn, PERIODS, spend } from './play.ts';
import type { Layout, Rulebook } from './rulebook.ts';
import { hasUsed, type OwnSheet } from './sheetData.ts';

export function clockOf(
  book: Rulebook,
  layoutOf: (data: OwnSheet) => Layout,
): ClockProcess<OwnSheet> {
  const recovering = (
    data: OwnSheet,
  ): { pool: FieldOf<'pool'>; amount: string; period: number }[] =>
    Object.entries(data.spent).flatMap(([id, spent]) => {
      const pool = layoutOf(data).byId.get(id);
      if (pool?.type !== 'pool' || !pool.recovery || spent === 0) return [];
      return { pool, amount: pool.recovery.amount, period: PERIODS[pool.recovery.every] };
    });
  const ends = (data: OwnSheet): number[] =>
    Object.values(data.conditions).flatMap(({ until }) => until ?? []);
  const returning = (
    data: OwnSheet,
    { world, self }: Tick,
  ): { counter: string; period: number }[] =>
    (hasUsed(data) ? usedActions(actorIn(world, book, self).reading) : []).flatMap(
      ({ counter, returns }) => (returns?.period ? { counter, period: returns.period } : []),
    );
  return {
    pace(data) {
      const periods = ends(data).length > 0 ? [1] : recovering(data).map(({ period }) => period);
      // When a use returns is a formula's result, so `next` has to say.
      if (hasUsed(data)) periods.push(HOUR);
      return periods.length > 0 ? Math.min(...periods) : undefined;
    },
    next(data, tick) {
      const [{ now }, waiting] = [tick.world, [...recovering(data), ...returning(data, tick)]];
      return soonest(now, ...ends(data), ...waiting.map(({ period }) => nextMultiple(now, period)));
    },
    tick(data, tick) {
      const { world, self } = tick;
      for (const { counter, period } of returning(data, tick))
        if (world.now % period === 0) delete data.used?.[counter];
      for (const [id, { until = Infinity }] of Object.entries(data.conditions)) {
        if (until > world.now) continue;
        delete data.conditions[id];
        const label = layoutOf(data).conditions.find((condition) => condition.id === id)?.label;
        if (label) world.tell({ about: self.id, text: `No longer ${label}.` });
      }
      const due = recovering(data).filter(({ period }) => world.now % period === 0);
      if (due.length === 0) return;
      const { reading } = actorIn(world, book, self);
      // A mistake in one system's formula must not stop the clock for the whole campaign.
      for (const { pool, amount } of due.filter((one) => !reading.problem(one.pool)))
        refusalOf(() =>
          spend(reading, pool, -Math.max(0, reading.calculate(pool.label, amount).value)),
        );
    },
    summarise: (before, after) =>
      layoutOf(after).fields.map(({ id, label }) => [
        label,
        (before.spent[id] ?? 0) - (after.spent[id] ?? 0),
      ]),
  };
}
