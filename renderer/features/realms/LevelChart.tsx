import { useElementSize } from '@mantine/hooks';
import { scaleLinear } from 'd3-scale';
import { clamp, sortBy } from 'es-toolkit';
import type { PointerEvent, ReactNode } from 'react';
import { type LedgerLine, levelAt } from '#shared/model/levels.ts';
import { formatLevel } from '#shared/model/levelScale.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { dayAt } from '#shared/rules/calendar/days.ts';
import type { LevelScale } from '#shared/rules/vocabulary.ts';
import { useNow } from '#renderer/core/reads.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { timeTicks } from '#renderer/features/time/index.ts';
import { levelInk } from '#renderer/ui/Level.tsx';
import { DayMarker } from './DayMarker.tsx';
import type { Outlook, ViewedRealm } from './useOutlook.ts';
import { view } from './viewedDay.ts';

const MARGIN = { top: 22, right: 12, bottom: 22, left: 34 };
const ROOM_FOR_NAMES = 150;
const THUMB_RADIUS = 9;
const LABEL_HEIGHT = 14;
const MAX_NAME_LENGTH = 17;
const MIN_REASON_LENGTH = 8;
const MAX_REASON_LENGTH = 30;
const CHARACTER_WIDTH = 6;
/** More dots than this on one line would run together. */
const MAX_DOTS = 60;

type Step = Omit<LedgerLine, 'id'>;

const shorten = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

/** Moves labels apart, first downwards and then back up from the bottom edge. */
function spread(wanted: number[], bottom: number): number[] {
  const placed: number[] = [];
  for (const y of wanted) placed.push(Math.max(y, (placed.at(-1) ?? -Infinity) + LABEL_HEIGHT));
  return placed.map((y, index) => Math.min(y, bottom - (placed.length - 1 - index) * LABEL_HEIGHT));
}

/** Each reason stands left of its dot, and gives way to a later one that it would touch. */
function reasonsThatFit(dots: Step[], x: (at: number) => number, left: number): Step[] {
  let edge = Infinity;
  return dots.toReversed().flatMap((dot) => {
    const room = Math.floor((x(dot.at) - left) / CHARACTER_WIDTH) - 2;
    const reason = shorten(dot.reason, Math.min(room, MAX_REASON_LENGTH));
    const start = x(dot.at) - (reason.length + 2) * CHARACTER_WIDTH;
    if (reason === '' || x(dot.at) > edge || room < MIN_REASON_LENGTH) return [];
    edge = start;
    return { ...dot, reason };
  });
}

interface Props {
  scale: LevelScale;
  outlook: Outlook;
  realms: ViewedRealm[];
  height: number;
}

/** The ledgers up to today and the forecasts after it, with the marker of the viewed day. */
export function LevelChart({ scale, outlook, realms, height }: Props): ReactNode {
  const now = useNow();
  const calendar = useCalendar();
  const { ref, width } = useElementSize();
  const { from, to, at } = outlook;
  const series = sortBy(realms, [({ level }) => -(level ?? 0)]).flatMap((realm) => {
    const start = levelAt(realm.ledger, from);
    if (start === null) return [];
    const past = realm.ledger.filter((line) => line.at >= from && line.at <= now);
    const dots = [...past, ...realm.forecast].filter(({ reason }) => reason !== 'Drift');
    return { ...realm, level: realm.level ?? 0, start, past, dots: dots.slice(-MAX_DOTS) };
  });
  const isAlone = realms.length === 1;
  const farthest = series
    .flatMap(({ start, past, forecast }) => [{ level: start }, ...past, ...forecast])
    .reduce((most, { level }) => Math.max(most, Math.abs(level)), 1);
  const limit = Math.ceil(farthest / 10) * 10;
  const { left, top } = MARGIN;
  const right = width - (isAlone ? MARGIN.right : ROOM_FOR_NAMES);
  const bottom = height - MARGIN.bottom;
  const x = scaleLinear([from, to], [left, right]);
  const y = scaleLinear([-limit, limit], [bottom, top]);
  const stairs = (steps: Step[]): string =>
    steps.map((one) => `H${x(one.at)}V${y(one.level)}`).join('');
  const hasNames = !isAlone && series.length * LABEL_HEIGHT <= bottom;
  const nameYs = spread(
    series.map(({ forecast, level }) => y(forecast.at(-1)?.level ?? level)),
    bottom,
  );

  function drag(event: PointerEvent<SVGSVGElement>): void {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const offset = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const isNearToday = Math.abs(offset - x(now)) < 4;
    view({ day: isNearToday ? undefined : dayAt(calendar, clamp(x.invert(offset), from, to)) });
  }

  return (
    <div ref={ref}>
      <svg
        className="level-chart"
        width="100%"
        height={height}
        role="img"
        aria-label={`${scale.name} levels over campaign time`}
        onPointerDown={drag}
        onPointerMove={drag}
      >
        {right > left && (
          <>
            <rect className="high" x={left} y={top} width={right - left} height={y(0) - top} />
            <rect className="low" x={left} y={y(0)} width={right - left} height={bottom - y(0)} />
            {[-limit, -limit / 2, 0, limit / 2, limit].map((level) => (
              <g key={level}>
                <line className="rule" x1={left} x2={right} y1={y(level)} y2={y(level)} />
                <text x={left - 6} y={y(level) + 4} textAnchor="end">
                  {formatLevel(level)}
                </text>
              </g>
            ))}
            {timeTicks(calendar, { from, to }, right - left)
              .filter((tick) => x(tick.at) < width - 40)
              .map((tick) => (
                <text key={tick.at} x={x(tick.at)} y={height - 5} textAnchor="middle">
                  {tick.label}
                </text>
              ))}
            <line className="today" x1={x(now)} x2={x(now)} y1={top - 6} y2={bottom} />
            <text x={x(now)} y={11} textAnchor="middle">
              today
            </text>
            <line className="viewed" x1={x(at)} x2={x(at)} y1={top} y2={bottom} />
            {series.map((realm, index) => (
              <g key={realm.id} className="series" color={levelInk(realm.level)}>
                <title>{realm.name}</title>
                <path d={`M${left},${y(realm.start)}${stairs(realm.past)}H${x(now)}`} />
                <path
                  className="ahead"
                  d={`M${x(now)},${y(realm.levelToday ?? 0)}${stairs(realm.forecast)}H${right}`}
                />
                {realm.dots.map((dot, place) => (
                  <circle key={place} cx={x(dot.at)} cy={y(dot.level)} r={3.5}>
                    <title>{`${realm.name}, ${formatDate(dot.at, calendar)}: ${formatLevel(dot.level)} ${dot.reason}`}</title>
                  </circle>
                ))}
                {hasNames && (
                  <text x={right + 8} y={(nameYs[index] ?? 0) + 4}>
                    {formatLevel(realm.level)} {shorten(realm.name, MAX_NAME_LENGTH)}
                  </text>
                )}
              </g>
            ))}
            {isAlone &&
              series.map(({ id, dots, level }) => (
                <g key={id} className="notes">
                  {reasonsThatFit(dots, x, left).map((dot) => (
                    <text key={dot.at} x={x(dot.at) - 7} y={y(dot.level) - 10} textAnchor="end">
                      {dot.reason}
                    </text>
                  ))}
                  <g className="reading" transform={`translate(${x(at)},${y(level)})`}>
                    <rect x={-15} y={-9} width={30} height={18} rx={9} />
                    <text y={4} textAnchor="middle">
                      {formatLevel(level)}
                    </text>
                  </g>
                </g>
              ))}
          </>
        )}
      </svg>
      <DayMarker
        outlook={outlook}
        inset={{
          paddingLeft: left - THUMB_RADIUS,
          paddingRight: width - right - THUMB_RADIUS,
        }}
      />
    </div>
  );
}
