import { useElementSize } from '@mantine/hooks';
import { scaleLinear } from 'd3-scale';
import { sortBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Realm } from '#shared/model/entry.ts';
import { formatLevel, MAX_LEVEL } from '#shared/model/levelScale.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import type { LevelScale } from '#shared/rules/vocabulary.ts';
import { useNow } from '#renderer/core/reads.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { timeTicks } from '#renderer/features/time/index.ts';
import { LEVEL_TICKS, levelInk } from '#renderer/ui/Level.tsx';

const MARGIN = { top: 18, right: 150, bottom: 22, left: 34 };
const LABEL_HEIGHT = 14;
const MAX_LABEL_LENGTH = 17;

/** Moves labels apart, first downwards and then back up from the bottom edge. */
function spread(wanted: number[], bottom: number): number[] {
  const placed: number[] = [];
  for (const y of wanted) placed.push(Math.max(y, (placed.at(-1) ?? -Infinity) + LABEL_HEIGHT));
  return placed.map((y, index) => Math.min(y, bottom - (placed.length - 1 - index) * LABEL_HEIGHT));
}

export function LevelChart({
  scale,
  realms,
  height,
}: {
  scale: LevelScale;
  realms: Realm[];
  height: number;
}): ReactNode {
  const now = useNow();
  const calendar = useCalendar();
  const { ref, width } = useElementSize();
  const levelToday = (realm: Realm): number => realm.level ?? 0;
  const series = sortBy(
    realms.filter(({ ledger }) => ledger.length > 0),
    [(realm) => -levelToday(realm)],
  );
  const last = series.reduce((at, { ledger }) => Math.max(at, ledger.at(-1)?.at ?? at), now);
  const first = series.reduce(
    (at, { ledger }) => Math.min(at, ledger[0]?.at ?? at),
    Math.min(now, last - 30 * DAY),
  );
  const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, height - MARGIN.bottom];
  const x = scaleLinear([first, last], [left + 8, right - 8]);
  const y = scaleLinear([-MAX_LEVEL, MAX_LEVEL], [bottom, MARGIN.top]);
  const labelled = series.length * LABEL_HEIGHT <= bottom;
  const labelYs = spread(
    series.map((realm) => y(levelToday(realm))),
    bottom,
  );

  return (
    <div ref={ref} style={{ height }}>
      {width > 0 && (
        <svg
          className="level-chart"
          width="100%"
          height={height}
          role="img"
          aria-label={`${scale.name} levels over campaign time`}
        >
          {LEVEL_TICKS.map((level) => (
            <g key={level}>
              <line className="rule" x1={left} x2={right} y1={y(level)} y2={y(level)} />
              <text x={left - 6} y={y(level) + 4} textAnchor="end">
                {formatLevel(level)}
              </text>
            </g>
          ))}
          {timeTicks(calendar, { from: first, to: last }, right - left).map(({ at, label }) => (
            <text key={at} x={x(at)} y={height - 5} textAnchor="middle">
              {label}
            </text>
          ))}
          <line
            stroke="var(--muted)"
            strokeDasharray="3 3"
            x1={x(now)}
            x2={x(now)}
            y1={MARGIN.top}
            y2={bottom}
          />
          <text x={x(now)} y={11} textAnchor="middle">
            today
          </text>
          {series.map((realm, index) => {
            const steps = realm.ledger.map((line) => `H${x(line.at)}V${y(line.level)}`).join('');
            const name =
              realm.name.length > MAX_LABEL_LENGTH
                ? `${realm.name.slice(0, MAX_LABEL_LENGTH - 1)}…`
                : realm.name;
            return (
              <g key={realm.id} className="series" color={levelInk(levelToday(realm))}>
                <title>{realm.name}</title>
                <path d={`M${left},${y(realm.ledger[0]?.level ?? 0)}${steps}H${right}`} />
                {realm.ledger.map((line) => (
                  <circle key={line.id} cx={x(line.at)} cy={y(line.level)} r={3.5}>
                    <title>{`${realm.name}, ${formatDate(line.at, calendar)}: ${formatLevel(line.level)} ${line.reason}`}</title>
                  </circle>
                ))}
                {labelled && (
                  <text x={right + 8} y={(labelYs[index] ?? 0) + 4}>
                    {formatLevel(levelToday(realm))} {name}
                  </text>
                )}
              </g>
            );
          })}
        </svg>
      )}
    </div>
  );
}
