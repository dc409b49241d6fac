import { useElementSize, useMergedRef } from '@mantine/hooks';
import { type ReactNode, useRef } from 'react';
import type { LaneName } from '#shared/features/time/model.ts';
import { timeTicks } from '../ticks.ts';
import { type Chart, MarkLane, SeriesLane } from './ChartLanes.tsx';
import { type Move, useGestures } from './useGestures.ts';
import { shareOf } from './view.ts';

interface Props extends Omit<Chart, 'width' | 'onView'> {
  lanes: readonly LaneName[];
  now: number;
  move(how: Move): void;
}

export function TimelineChart({ lanes, now, move, ...rest }: Props): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const { ref: measured, width } = useElementSize();
  const ref = useMergedRef(area, measured);
  const gestures = useGestures(area, move);
  const chart: Chart = { ...rest, width, onView: (view) => move(() => view) };
  const leftOf = (at: number): string => `${100 * shareOf(chart.view, at)}%`;
  return (
    <div
      ref={ref}
      className="timeline"
      role="group"
      aria-label="Timeline chart"
      tabIndex={0}
      {...gestures}
    >
      {timeTicks(chart.calendar, chart.view, width).map(({ at, label }) => (
        <div key={at} className="tick" style={{ left: leftOf(at) }}>
          {label}
        </div>
      ))}
      {now >= chart.view.from && now < chart.view.to && (
        <div className="tick now" style={{ left: leftOf(now) }}>
          <span>today</span>
        </div>
      )}
      {lanes.map((lane) => (
        <MarkLane key={lane} chart={chart} lane={lane} />
      ))}
      <SeriesLane chart={chart} />
    </div>
  );
}
