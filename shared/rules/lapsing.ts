// Rows of a sheet that last until an instant, and that the clock then takes away.
import { minBy } from 'es-toolkit';
import { type Tick, whenDue } from './world/clock.ts';

export function lapsing<Data, Row extends { until: number }>(
  rowsIn: (data: Data) => Record<string, Row>,
  report: (row: Row, tick: Tick) => string,
): ReturnType<typeof whenDue<Data>> {
  const firstEnd = (data: Data): number | undefined =>
    minBy(Object.values(rowsIn(data)), ({ until }) => until)?.until;
  return whenDue(firstEnd, (data, tick) => {
    const rows = rowsIn(data);
    for (const [id, row] of Object.entries(rows)) {
      if (row.until > tick.world.now) continue;
      delete rows[id];
      tick.world.tell({ text: report(row, tick), about: tick.self.id });
    }
  });
}
