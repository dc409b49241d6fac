import { scaleLinear } from 'd3-scale';
import { sumBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { formatOdds } from '#shared/rules/dice/odds.ts';
import { formatNumber } from '#shared/text/numbers.ts';

export interface Bar {
  /** A whole number. */
  at: number;
  share: number;
  /** The part of the share that is coloured. Left out, all of it. */
  marked?: number;
}

const HEIGHT = 64;
const AXIS = 16;
const MAX_BARS = 120;
/** Tails that hold less than this, and are too thin to see, are left off. */
const TAIL = 0.002;

function withoutTails(bars: Bar[]): Bar[] {
  const tallest = bars.reduce((most, { share }) => Math.max(most, share), 0);
  const inner = (from: Bar[]): number => {
    let passed = 0;
    return from.findIndex(({ share }) => (passed += share) > TAIL || share > tallest / 20);
  };
  return bars.length <= 40 ? bars : bars.slice(inner(bars), bars.length - inner(bars.toReversed()));
}

/** `bars` run from low to high. */
export function Histogram({
  label,
  bars,
  unit = '',
  leastStep = 1,
}: {
  label: string;
  bars: Bar[];
  unit?: string;
  /** The fewest values that one bar stands for. */
  leastStep?: number;
}): ReactNode {
  const shown = withoutTails(bars);
  const [first, last] = [shown[0]?.at ?? 0, shown.at(-1)?.at ?? 0];
  const step = Math.max(leastStep, Math.ceil((last - first + 1) / MAX_BARS));
  const startOf = (at: number): number => Math.floor((at - 1) / step) * step + 1;
  const columns = Array.from(
    Map.groupBy(shown, ({ at }) => startOf(at)),
    ([from, some]) => ({
      from,
      share: sumBy(some, ({ share }) => share),
      marked: sumBy(some, ({ share, marked = share }) => marked),
    }),
  );
  const x = scaleLinear([startOf(first) - 0.5, startOf(last) + step - 0.5], [3, 97]);
  const y = scaleLinear([0, Math.max(...columns.map(({ share }) => share))], [0, HEIGHT]);
  const width = `${(x(step) - x(0)) * (columns.length > 60 ? 1 : 0.85)}%`;
  return (
    <svg role="img" aria-label={label} width="100%" height={HEIGHT + AXIS} style={{ flex: 'none' }}>
      {columns.map(({ from, share, marked }) => (
        <g key={from} shapeRendering="crispEdges">
          <title>{`${formatNumber(from)}${step > 1 ? ` to ${formatNumber(from + step - 1)}` : ''}${unit}: ${formatOdds(share)}`}</title>
          <rect
            x={`${x(from - 0.5)}%`}
            width={width}
            y={HEIGHT - y(share)}
            height={y(share)}
            fill="var(--edge)"
          />
          <rect
            x={`${x(from - 0.5)}%`}
            width={width}
            y={HEIGHT - y(marked)}
            height={y(marked)}
            fill="var(--accent)"
          />
        </g>
      ))}
      {x
        .ticks(5)
        .filter(Number.isInteger)
        .map((tick) => (
          <text
            key={tick}
            x={`${x(tick)}%`}
            y={HEIGHT + AXIS - 3}
            textAnchor="middle"
            fontSize={11}
            fill="var(--muted)"
          >
            {formatNumber(tick)}
            {unit}
          </text>
        ))}
    </svg>
  );
}
