// Rows of a sheet that last until an instant, and that the clock then takes away.
import type { ClockProcess, Tick } from './world/clock.ts';

export function lapsing<Data, Row extends { until: number }>(
  rowsIn: (data: Data) => Record<string, Row>,
  report: (row: Row, tick: Tick) => string,
): Required<Pick<ClockProcess<Data>, 'pace' | 'next' | 'tick'>> {
  const ends = (data: Data): number[] => Object.values(rowsIn(data)).map(({ until }) => until);
  return {
    pace: (data) => (ends(data).length > 0 ? 1 : undefined),
    // An end lies in the past when the date was typed over, which runs no clock.
    next: (data, { world }) =>
      ends(data).length > 0 ? Math.max(world.now + 1, Math.min(...ends(data))) : undefined,
    tick(data, tick) {
      const rows = rowsIn(data);
      for (const [id, row] of Object.entries(rows)) {
        if (row.until > tick.world.now) continue;
        delete rows[id];
        tick.world.tell({ text: report(row, tick), about: tick.self.id });
      }
    },
  };
}
